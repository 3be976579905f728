import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Http } from "../../protocol/types";
import { Await, Button, LinkButton } from "../../ui/controls";
import { NameDialog } from "../../ui/dialog";
import { count } from "../../ui/format";
import { useLoaded } from "../../ui/hooks";
import { useShell } from "../../ui/shell";
import { request } from "../api";
import { LessonButtons } from "../lesson-buttons";
import { classLink, libraryLink, publicTopTensLink, setHomeworkLink, type ClassTab } from "../routes";
import { Archive } from "./archive";
import { Attention } from "./attention";
import { BookmarkOffer } from "./bookmark";
import { FirstClass, setUpClass } from "./first-class";

const refreshMs = 5000;
const shortcuts: [ClassTab, string][] = [
  ["pupils", "Pupils"],
  ["syllabus", "Syllabus"],
  ["reports", "Reports"],
  ["words", "Words"],
];

function ClassCard({ schoolClass }: { schoolClass: Http.Desk["classes"][number] }): VNode {
  const { id, name, pupils, lesson, lesson_at_rest } = schoolClass;
  return (
    <li class="card class-card stack">
      <div>
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <p class="soft">
          {pupils > 0 ? count(pupils, "pupil", "pupils") : "No pupils yet"}
          {lesson && (
            <>
              {" · lesson "}
              <span class="room-tag">{lesson}</span> {lesson_at_rest ? "was left open" : "is open"}
            </>
          )}
        </p>
      </div>
      <LessonButtons schoolClass={schoolClass} namesClass />
      <LinkButton label={`Set homework: ${name}`} href={setHomeworkLink(id)}>
        Set homework
      </LinkButton>
      <div class="actions">
        {shortcuts.map(([tab, text]) => (
          <LinkButton key={tab} look="quiet" label={`${text} of ${name}`} href={classLink({ classId: id, tab })}>
            {text}
          </LinkButton>
        ))}
      </div>
    </li>
  );
}

function Classes({ desk }: { desk: Http.Desk }): VNode {
  const live = desk.classes.filter(({ archived }) => !archived);
  if (desk.classes.length === 0) return <FirstClass />;
  return (
    <>
      <Attention desk={desk} />
      {live.length > 0 ? (
        <ul class="class-cards" aria-label="Your classes">
          {live.map((each) => (
            <ClassCard key={each.id} schoolClass={each} />
          ))}
        </ul>
      ) : (
        <p class="empty">All your classes are archived. Press “New class” to begin the next year.</p>
      )}
      <Archive classes={desk.classes.filter(({ archived }) => archived)} />
    </>
  );
}

export function Desk(): VNode {
  const shell = useShell();
  const [renamings, setRenamings] = useState(0);
  const desk = useLoaded(String(renamings), () => request("get", "/teacher", {}), refreshMs);
  const rename = (current: string): void =>
    shell.open((close) => (
      <NameDialog
        title="Your name"
        about="Pupils see it in a lesson."
        action="Save"
        name={current}
        close={close}
        onName={(name) =>
          request("patch", "/teacher", { body: { name } }).then(() => setRenamings((before) => before + 1))
        }
      />
    ));
  const addClass = (): void =>
    shell.open((close) => (
      <NameDialog
        title="A new class"
        about="Such as “Year 8 Latin”."
        action="Add the class"
        close={close}
        onName={setUpClass}
      />
    ));
  return (
    <div class="home">
      <div class="greeting">
        <h1>
          <span lang="la">Salve</span>
          {desk.value && (
            <>
              , <bdi>{desk.value.name}</bdi>
            </>
          )}
          !
        </h1>
        {desk.value && (
          <div class="actions">
            <LinkButton href={libraryLink}>Your library</LinkButton>
            <Button onClick={() => rename(desk.value?.name ?? "")}>Change my name</Button>
            <LinkButton href={publicTopTensLink}>Public top tens</LinkButton>
            {desk.value.classes.length > 0 && <Button onClick={addClass}>New class</Button>}
          </div>
        )}
      </div>
      <Await loaded={desk}>{(value) => <Classes desk={value} />}</Await>
      {desk.value && <BookmarkOffer />}
    </div>
  );
}

import type { VNode } from "preact";
import { games } from "../../protocol/games";
import type { Http } from "../../protocol/types";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { classes } from "../../ui/format";
import { useChange } from "../../ui/hooks";
import { useShell } from "../../ui/shell";
import { titlesOf } from "../activity-title";
import { request } from "../api";
import { byName } from "../class/managed-class";
import { awaitingTheirTime, DeviceAnswers } from "./devices";
import type { LessonProps } from "./live-lesson";
import { isHere } from "./status";

type Knock = Http.Lesson["knocks"][number];

const wordings: Record<Knock["reason"], { why: string; action: string }> = {
  door_locked: { why: "is at the locked door.", action: "Let in" },
  not_on_roster: { why: "is not on the class list.", action: "Add as new" },
  name_taken: { why: "is already here on another device. Check who is asking.", action: "Move to the new device" },
  removed: { why: "has a name or a device that you removed. Check who is asking.", action: "Let in" },
  too_many_names: { why: "comes after too many new names or devices. Check who is asking.", action: "Let in" },
};

const needsConfirming = "is on a new device, and has no extra time until you confirm it.";

/** The pupils whom the name may mean, the nearest first. One who is here is not at the door. */
const suggestionsFor = ({ fits }: Knock, { pupils }: Http.Lesson): Http.LessonPupil[] =>
  fits.flatMap((id) => pupils.find((pupil) => pupil.id === id && !isHere(pupil)) ?? []);

function whyOf(knock: Knock, lesson: Http.Lesson): string {
  const [nearest, next] = suggestionsFor(knock, lesson);
  if (!nearest || knock.reason !== "not_on_roster") return wordings[knock.reason].why;
  return next
    ? "fits several pupils on the class list. Which is it?"
    : `is not on the class list. Is it ${nearest.name}?`;
}

interface WhoProps {
  knock: Knock;
  pupils: Http.LessonPupil[];
  admitAs: (pupil: string) => void;
  close: () => void;
}

function WhoIsIt({ knock, pupils, admitAs, close }: WhoProps): VNode {
  const choose = (id: string): void => {
    close();
    admitAs(id);
  };
  return (
    <Dialog title={`Who is “${knock.name}”?`} close={close} isWide>
      <div class="stack">
        <p>These pupils are not here at the moment.</p>
        <div class="actions">
          {pupils.map(({ id, name }) => (
            <Button key={id} onClick={() => choose(id)}>
              {name}
            </Button>
          ))}
        </div>
      </div>
    </Dialog>
  );
}

function KnockItem({ live, lesson, knock }: LessonProps & { knock: Knock }): VNode {
  const shell = useShell();
  const { action } = wordings[knock.reason];
  const path = { ...live.path, knock: String(knock.id) };
  const admitAs = (pupil?: string): void =>
    live.command(() => request("post", "/lessons/{code}/knocks/{knock}/admit", { path, body: { pupil } }));
  const leaveOutside = (): void => live.command(() => request("delete", "/lessons/{code}/knocks/{knock}", { path }));
  const fullName = lesson.pupils.find(({ id }) => id === knock.pupil)?.name ?? knock.name;
  const missing = byName(lesson.pupils).filter((pupil) => !isHere(pupil));
  const suggestions = suggestionsFor(knock, lesson);
  const ask = (): void =>
    shell.open((close) => <WhoIsIt knock={knock} pupils={missing} admitAs={admitAs} close={close} />);
  return (
    <li class="knock">
      <p>
        <b>
          <bdi>{knock.name}</bdi>
        </b>{" "}
        {fullName !== knock.name && <bdi>({fullName}) </bdi>}
        {whyOf(knock, lesson)}
      </p>
      <Button look="bare" icon="close" onClick={leaveOutside}>
        Leave {knock.name} outside
      </Button>
      <div class="actions">
        {suggestions.map(({ id, name }) => (
          <Button key={id} look="main" onClick={() => admitAs(id)}>
            {name}
          </Button>
        ))}
        <Button
          look={suggestions.length > 0 ? undefined : "main"}
          label={`${action}: ${knock.name}`}
          onClick={() => admitAs()}
        >
          {action}
        </Button>
        {knock.pupil === null && missing.length > 0 && (
          <Button label={`Pick from the class: ${knock.name}`} onClick={ask}>
            Pick from the class
          </Button>
        )}
      </div>
    </li>
  );
}

/** What waits for the teacher's decision. It has a place of its own, so that nothing else moves when it grows. */
export function Inbox({ live, lesson }: LessonProps): VNode {
  const { knocks, proposals } = lesson;
  useChange(lesson, (now, before) => {
    for (const knock of now.knocks) {
      if (before.knocks.every(({ id }) => id !== knock.id)) announce(`${knock.name} ${whyOf(knock, now)}`);
    }
    for (const { id, name } of awaitingTheirTime(now)) {
      if (awaitingTheirTime(before).every((pupil) => pupil.id !== id)) announce(`${name} ${needsConfirming}`);
    }
    for (const word of now.proposals) if (!before.proposals.includes(word)) announce(`“${word}” is proposed.`);
  });
  const decide = (word: string, verdict: "approve" | "reject") => (): void =>
    live.command(() =>
      request("post", `/lessons/{code}/proposals/{word}/${verdict}`, { path: { ...live.path, word } }),
    );
  const proposedIn = titlesOf(
    games.filter(({ takes_proposals }) => takes_proposals),
    "disjunction",
  );
  const unconfirmed = awaitingTheirTime(lesson);
  const waiting = unconfirmed.length + knocks.length + proposals.length;
  return (
    <section class={classes("card inbox", waiting > 0 && "has-items")}>
      <h2>Waiting for you {waiting > 0 && <span class="room-tag">{waiting}</span>}</h2>
      {waiting === 0 && (
        <p class="soft">Nothing. Pupils who cannot get in, and words proposed in {proposedIn}, appear here.</p>
      )}
      <ul>
        {unconfirmed.map((pupil) => (
          <li key={pupil.id}>
            <p>
              <b>
                <bdi>{pupil.name}</bdi>
              </b>{" "}
              {needsConfirming}
            </p>
            <DeviceAnswers live={live} lesson={lesson} pupil={pupil} />
          </li>
        ))}
        {knocks.map((knock) => (
          <KnockItem key={knock.id} live={live} lesson={lesson} knock={knock} />
        ))}
        {proposals.map((word) => (
          <li key={word} class="proposal">
            <p>
              <b>{word}</b> <small>for {proposedIn}</small>
            </p>
            <Button look="main" label={`Approve ${word}`} onClick={decide(word, "approve")}>
              Approve
            </Button>
            <Button label={`Reject ${word}`} onClick={decide(word, "reject")}>
              Reject
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}

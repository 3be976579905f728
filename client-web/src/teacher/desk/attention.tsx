import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import { LinkButton } from "../../ui/controls";
import { Section } from "../class/section";
import { useFirstFew } from "../../ui/first-few";
import { classLink, type ClassTab } from "../routes";

type DeskClass = Http.Desk["classes"][number];
type Kind = DeskClass["attention"][number]["kind"];

const shownFirst = 5;

/** Where each kind is dealt with, the most urgent first. */
const places: Record<Kind, [tab: ClassTab, action: string]> = {
  syllabus: ["syllabus", "Choose words"],
  list: ["words", "Bring the list"],
  pupils: ["pupils", "Add pupils"],
  cards: ["cards", "Make cards"],
  due_soon: ["gradebook", "See who"],
  overdue: ["gradebook", "See who"],
  answers: ["reports", "See the answers"],
  marked: ["gradebook", "See the marks"],
};

const urgencyOf = (kind: Kind): number => Object.keys(places).indexOf(kind);

/** What the teacher should look at in all their classes. It draws nothing while all is well. */
export function Attention({ desk }: { desk: Http.Desk }): VNode | null {
  const all = desk.classes
    .flatMap((schoolClass) => schoolClass.attention.map((concern) => ({ schoolClass, ...concern })))
    .sort((one, other) => urgencyOf(one.kind) - urgencyOf(other.kind));
  const [shown, showAll] = useFirstFew(all, shownFirst);
  if (all.length === 0) return null;
  return (
    <Section title="Needs attention" actions={showAll}>
      <ul class="item-rows">
        {shown.map(({ schoolClass: { id, name, teacher }, kind, text, assignment }) => {
          const [tab, action] = places[kind];
          return (
            <li key={`${id} ${kind} ${assignment}`}>
              <div>
                <b>
                  <bdi>{name}</bdi>{" "}
                  {teacher !== desk.name && (
                    <small>
                      <bdi>{teacher}</bdi>
                    </small>
                  )}
                </b>
                <span>{text}</span>
              </div>
              <LinkButton
                look="quiet"
                label={`${action}: ${name}. ${text}`}
                href={classLink({ classId: id, tab, assignment })}
              >
                {action}
              </LinkButton>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

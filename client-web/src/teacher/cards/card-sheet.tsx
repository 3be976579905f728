import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { QrCode } from "../../screens/invitation";
import { Button, LinkButton } from "../../ui/controls";
import { confirmation } from "../../ui/dialog";
import { classes, count } from "../../ui/format";
import { usePageClass } from "../../ui/hooks";
import type { ClassProps } from "../class/managed-class";
import { Section } from "../class/section";
import { classLink } from "../routes";
import { useTeacherApp } from "../teacher-app";
import type { NamedCard } from "./fresh-cards";

// Twelve rows of three fit A4, and Letter too, which is shorter.
const cardsOnPage = 36;
// Longer ones are set smaller, and may take two lines.
const longestLargeName = 17;
const longestLargeAddress = 24;

function Card({ card, className }: { card: NamedCard; className: string }): VNode {
  const { name, address, code, link, qr } = card;
  return (
    <li class="cut-card">
      <div>
        <b class={classes("card-name", name.length > longestLargeName && "is-long")}>
          <bdi>{name}</bdi>
        </b>
        <span class="card-class">
          Ludus · <bdi>{className}</bdi>
        </span>
        <span class={classes("card-address", address.length > longestLargeAddress && "is-long")}>{address}</span>
        <code>{code}</code>
      </div>
      <QrCode rows={qr} url={link} />
    </li>
  );
}

/** The cards that have just been made, to be printed and cut apart. */
export function CardSheet({ schoolClass: { id, name }, cards }: ClassProps & { cards: NamedCard[] }): VNode {
  const app = useTeacherApp();
  const sheet = useRef<HTMLDivElement>(null);
  usePageClass("prints-cards");
  // The browser's own menu can print too.
  useLayoutEffect(() => {
    const note = (): void => app.freshCards.markPrinted(id);
    addEventListener("afterprint", note);
    return () => removeEventListener("afterprint", note);
  }, [app, id]);
  // A card may have been asked for from far down the list.
  const codes = cards.map(({ code }) => code).join();
  useLayoutEffect(() => {
    sheet.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [codes]);

  const isPrinted = cards.every((card) => card.isPrinted);
  const drop = (): void => app.freshCards.drop(id);
  const loss =
    "They have not been printed, and cannot be shown again. The cards go on working, if you have copied them.";
  const pages = Array.from({ length: Math.ceil(cards.length / cardsOnPage) }, (_, page) =>
    cards.slice(page * cardsOnPage, (page + 1) * cardsOnPage),
  );
  return (
    <div ref={sheet} class="stack card-sheet" tabIndex={-1}>
      <Section
        title={`${count(cards.length, "card", "cards")} to print`}
        about="The codes are shown only this once, so print them before you close this tab. Keep them off the projector: whoever has a card is that pupil."
        actions={
          <>
            <Button look={isPrinted ? undefined : "main"} onClick={() => print()}>
              Print
            </Button>
            <Button
              look={isPrinted ? "main" : undefined}
              onClick={isPrinted ? drop : () => app.open(confirmation("Put the codes away", loss, drop))}
            >
              Put the codes away
            </Button>
          </>
        }
      />
      {pages.map((some, page) => (
        <ul key={page} class="cut-cards" aria-label={`Cards on page ${page + 1}`}>
          {some.map((card) => (
            <Card key={card.pupil} card={card} className={name} />
          ))}
        </ul>
      ))}
    </div>
  );
}

/** Leads back to the sheet from the class's other tabs. */
export function UnprintedCards({ schoolClass }: ClassProps): VNode | null {
  const unprinted = useTeacherApp()
    .freshCards.of(schoolClass)
    .filter(({ isPrinted }) => !isPrinted).length;
  if (unprinted === 0 || schoolClass.archived) return null;
  return (
    <div class="note offer unprinted-cards">
      <p>{count(unprinted, "new card is", "new cards are")} not printed yet. Closing this tab would lose the codes.</p>
      <LinkButton href={classLink({ classId: schoolClass.id, tab: "cards" })}>Back to the sheet</LinkButton>
    </div>
  );
}

import type { VNode } from "preact";
import { Button, LinkButton } from "../../ui/controls";
import { count } from "../../ui/format";
import { byName, type ClassProps } from "../class/managed-class";
import { Section } from "../class/section";
import { classLink } from "../routes";
import { useTeacherApp } from "../teacher-app";
import { hasUnusedCard, useCardActions } from "./card-actions";
import { CardSheet } from "./card-sheet";
import { CardButtons, describeCard } from "./pupil-card";
import { Reach } from "./reach";

function Holders({ schoolClass, offersReprint }: ClassProps & { offersReprint: boolean }): VNode {
  const { make, replaceUnused } = useCardActions(schoolClass);
  const { pupils } = schoolClass;
  const missing = pupils.filter(({ card }) => !card).length;
  const unused = pupils.filter(hasUnusedCard).length;
  return (
    <Section
      title="Cards"
      about="A card signs its pupil in on any device, for homework, practice and lessons. It needs no password."
      actions={
        missing > 0 && (
          <Button look="main" onClick={() => make()}>
            Make {count(missing, "card", "cards")}
          </Button>
        )
      }
    >
      <Reach />
      {offersReprint && unused > 0 && (
        <div class="offer">
          <p>{count(unused, "card has", "cards have")} never been used. Was the sheet lost, or not printed?</p>
          <Button onClick={replaceUnused}>Replace the unused cards</Button>
        </div>
      )}
      <ul class="item-rows in-columns card-holders" aria-label="Pupils">
        {byName(pupils).map((pupil) => (
          <li key={pupil.id}>
            <div>
              <b>
                <bdi>{pupil.name}</bdi>
              </b>
              <small>{describeCard(pupil)}</small>
            </div>
            <CardButtons schoolClass={schoolClass} pupil={pupil} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function CardsPage({ schoolClass }: ClassProps): VNode {
  const cards = byName(useTeacherApp().freshCards.of(schoolClass));
  if (schoolClass.archived) return <p class="empty">The cards of an archived class do not work.</p>;
  if (schoolClass.pupils.length === 0) {
    return (
      <div class="note offer">
        <p>Each card has a pupil’s name, and this class has no pupils yet.</p>
        <LinkButton href={classLink({ classId: schoolClass.id, tab: "pupils" })}>Add pupils</LinkButton>
      </div>
    );
  }
  return (
    <>
      {cards.length > 0 && <CardSheet schoolClass={schoolClass} cards={cards} />}
      <Holders schoolClass={schoolClass} offersReprint={cards.length === 0} />
    </>
  );
}

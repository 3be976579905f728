import type { VNode } from "preact";
import type { Http } from "../../protocol/types";
import { Button } from "../../ui/controls";
import { count } from "../../ui/format";
import type { PupilProps } from "../class/managed-class";
import { momentOf } from "../reports/dates";
import { useCardActions } from "./card-actions";

export function describeCard({ card }: Http.Pupil): string {
  if (!card) return "No card";
  if (!card.used_at) return "Not used yet";
  const devices = card.devices > 0 ? count(card.devices, "device", "devices") : "no device";
  return `Last used ${momentOf(card.used_at)} · signed in on ${devices}`;
}

export function CardButtons({ schoolClass, pupil }: PupilProps): VNode {
  const { make, replace, withdraw } = useCardActions(schoolClass);
  return pupil.card ? (
    <>
      <Button look="quiet" label={`Replace the card of ${pupil.name}`} onClick={() => replace(pupil)}>
        Replace
      </Button>
      <Button look="quiet" label={`Withdraw the card of ${pupil.name}`} onClick={() => withdraw(pupil)}>
        Withdraw
      </Button>
    </>
  ) : (
    <Button look="quiet" label={`Make a card for ${pupil.name}`} onClick={() => make(pupil)}>
      Make a card
    </Button>
  );
}

/** The part of a pupil's dialog that is about their card. */
export function PupilCard(props: PupilProps): VNode {
  return (
    <section>
      <h3>Card</h3>
      <div class="offer">
        <p>{describeCard(props.pupil)}.</p>
        <CardButtons {...props} />
      </div>
    </section>
  );
}

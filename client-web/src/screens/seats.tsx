import type { VNode } from "preact";
import { useApp } from "../app";
import type { Message, View } from "../protocol/types";
import { Button } from "../ui/controls";
import { confirmation } from "../ui/dialog";
import { classes, listOf } from "../ui/format";

const avatarColours = 4;

function remarksOn(view: View, seat: Message.Seat, number: number): string {
  const away = seat.left ? "left" : !seat.connected && "away";
  const remarks = [number === view.you && "you", number === view.host && "host", seat.computer && "computer", away];
  return remarks.filter(Boolean).join(", ");
}

export function Seats({ view }: { view: View }): VNode {
  const app = useApp();
  const remove = ({ name }: Message.Seat): void => {
    // Seats move up when somebody leaves a lobby, so the number is looked up at the last moment.
    const act = (): void => {
      const seat = app.party.host?.view?.seats.findIndex((each) => each.name === name) ?? -1;
      if (seat >= 0) app.command({ type: "room.remove", seat });
    };
    app.open(confirmation(`Remove ${name}`, "They lose their seat in this room.", act));
  };
  return (
    <>
      <ul class="seats" aria-label="Players">
        {view.seats.map((seat, number) => (
          <li key={seat.name} class={classes(!seat.connected && "absent")}>
            <span class="avatar" data-colour={number % avatarColours} aria-hidden="true">
              {Array.from(seat.name)[0]}
            </span>
            <span class="who">
              <bdi>{seat.name}</bdi> <small>{remarksOn(view, seat, number)}</small>
            </span>
            {app.party.host && number !== view.host && !seat.left && (
              <Button look="bare" icon="close" onClick={() => remove(seat)}>
                Remove {seat.name}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {view.spectators.length > 0 && <p class="soft">Watching: {listOf(view.spectators)}</p>}
    </>
  );
}

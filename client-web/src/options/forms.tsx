import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../app";
import { type Game, type OptionValues } from "../protocol/games";
import type { View } from "../protocol/types";
import type { Player } from "../session/player";
import { tabStorage } from "../session/storage";
import { Check } from "../ui/choices";
import { Button, Form, FormEnd } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { useTask } from "../ui/hooks";
import { Fields, optionsIn } from "./fields";
import { levelsOfPlayer } from "./levels";
import { withLabel } from "./plain-field";
import { useServerLists } from "./server-lists";

// A view hides the seed and a fixed deal even from the host, so the tab remembers what it sent.
function keepSent(room: string | undefined, options: OptionValues): void {
  tabStorage.write("options", { room, options });
}

function valuesToChange(game: Game, view: View): OptionValues {
  const kept = tabStorage.read("options") as { room?: string; options: OptionValues } | null;
  const values: OptionValues = { ...view.options };
  if (kept?.room !== view.code) return values;
  // A view shows such an option even if nobody chose it.
  for (const { name, filled_in } of game.options) if (filled_in && !(name in kept.options)) values[name] = undefined;
  return view.fixed_deal ? { ...kept.options, ...values } : values;
}

export async function playAlone(player: Player, game: Game, options: OptionValues = {}): Promise<void> {
  const { room } = await player.request({ type: "room.create", game: game.id, options, private: true });
  keepSent(room, options);
  await player.request({ type: "room.start" });
}

export function NewRoom({ game, player, close }: { game: Game; player: Player; close: () => void }): VNode {
  const app = useApp();
  const [options, setOptions] = useState<OptionValues>({});
  const [watch, setWatch] = useState(false);
  const [isPrivate, setIsPrivate] = useState(false);
  const task = useTask();
  const lists = useServerLists();
  const create = async (): Promise<void> => {
    const { room } = await player.request({ type: "room.create", game: game.id, options, watch, private: isPrivate });
    keepSent(room, options);
  };
  const alone = (): Promise<void> =>
    playAlone(player, game, options).catch((error: unknown) => {
      // Once the room exists this dialog has gone, and cannot show why the game did not start.
      if (!player.view) throw error;
      app.report(error);
    });
  return (
    <Dialog title={`Set up ${game.title}`} close={close} game={game.id}>
      <Form onSubmit={() => task.run(create)}>
        <Fields
          game={game}
          options={optionsIn("rooms", game)}
          lists={lists}
          levels={levelsOfPlayer(player)}
          values={options}
          change={setOptions}
        />
        <Check label="Host without playing" about="For a teacher, or a projector." value={watch} onChange={setWatch} />
        <Check label="Keep it off the list of rooms" value={isPrivate} onChange={setIsPrivate} />
        <FormEnd refusal={withLabel(game.options, options, task.refusal)} isPinned>
          <Button onClick={() => task.run(alone)}>Play alone</Button>
          <Button look="main">Open the room</Button>
        </FormEnd>
      </Form>
    </Dialog>
  );
}

export function ChangeOptions(props: { game: Game; host: Player; view: View; close: () => void }): VNode {
  const { game, host, view, close } = props;
  const [options, setOptions] = useState(() => valuesToChange(game, view));
  const task = useTask();
  const lists = useServerLists();
  const save = async (): Promise<void> => {
    await host.request({ type: "room.options", options });
    keepSent(view.code, options);
    close();
  };
  return (
    <Dialog title="Options" close={close} game={game.id}>
      <Form onSubmit={() => task.run(save)}>
        {view.fixed_deal && <p class="note">This room has a seed or a fixed deal. Only what is below will be kept.</p>}
        <Fields
          game={game}
          options={optionsIn("rooms", game)}
          lists={lists}
          levels={levelsOfPlayer(host)}
          values={options}
          change={setOptions}
        />
        <FormEnd refusal={withLabel(game.options, options, task.refusal)} isPinned>
          <Button look="main">Save</Button>
        </FormEnd>
      </Form>
    </Dialog>
  );
}

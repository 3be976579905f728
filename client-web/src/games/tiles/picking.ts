import { useState } from "preact/hooks";
import type { Action } from "../../protocol/types";
import type { Answer } from "../../session/outbox";
import type { Player } from "../../session/player";
import type { Handling, Tile } from "./tile";

/** A tile has room only for the case, number and gender of a participle or a degree. */
const shortReading = (tags: string): string =>
  tags
    .split(".")
    .slice(/\.[mfn]$/.test(tags) ? -3 : 0)
    .join(" ");

const doubleTapMs = 600;

/** What has just cost points, and ignores the second half of a double tap: a claim, or the tile of a hint. */
type Resting = "claim" | number;

export interface MoveRules {
  tilesInMove: number;
  move: (tiles: number[]) => Action;
  claim: Action;
  /** Whether the table has changed so that the answer is no longer true. */
  hasLapsed?: (answer: Answer) => boolean;
}

export interface Picking {
  /** The last answer, until the player has moved on from it. */
  answer?: Answer;
  remark: string;
  isHinting: boolean;
  canClaim: boolean;
  handling: (tile: Tile) => Handling;
  onKeyDown: (event: KeyboardEvent) => void;
  toggleHint: () => void;
  claim: () => void;
  dismiss: () => void;
}

/** Turns presses on tiles into moves. */
export function usePicking({ outbox, view }: Player, tiles: Tile[], rules: MoveRules): Picking {
  const [chosen, setChosen] = useState<number[]>([]);
  const [isHinting, setIsHinting] = useState(false);
  const [remark, setRemark] = useState("");
  const [dismissed, setDismissed] = useState<Answer>();
  const [resting, setResting] = useState<Resting>();
  const last = outbox.answers.at(-1);
  const answer = last === dismissed || (last && rules.hasLapsed?.(last)) ? undefined : last;
  const sent = outbox.moves.flatMap(({ action }) => ("tiles" in action ? action.tiles : []));
  const isWaiting = outbox.moves.length > 0;

  // At a shared table somebody else may take a picked tile, and the rest of the choice is then worthless.
  const isIntact = chosen.every((id) => tiles.some((tile) => tile.id === id));
  if (!isIntact) {
    setChosen([]);
    setRemark("Somebody has taken a tile that you had picked.");
  }

  const send = (action: Action): void => {
    setRemark("");
    setIsHinting(false);
    setDismissed(last);
    outbox.add(action);
  };

  const rest = (on: Resting): void => {
    setResting(on);
    setTimeout(() => setResting(undefined), doubleTapMs);
  };

  const hint = (tile: number): void => {
    if (isWaiting || resting === tile || view?.paused) return;
    rest(tile);
    send({ type: "hint", tile });
  };

  const press = ({ id, free = true, text }: Tile): void => {
    if (isHinting) return hint(id);
    if (sent.includes(id) || resting === id || view?.paused) return;
    if (!free) return setRemark(`“${text ?? ""}” is blocked both above and below. Take a neighbour first.`);
    setRemark("");
    const picked = chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id];
    const isComplete = picked.length === rules.tilesInMove;
    setChosen(isComplete ? [] : picked);
    if (isComplete) send(rules.move(picked));
  };

  const handling = (tile: Tile): Handling => {
    const wrong = answer?.reply?.result === "wrong" ? answer.reply.tiles?.find(({ id }) => id === tile.id) : undefined;
    return {
      state: sent.includes(tile.id) ? "sent" : wrong && "wrong",
      reading: wrong?.closest && shortReading(wrong.closest.tags),
      props: {
        "aria-pressed": chosen.includes(tile.id),
        onClick: () => press(tile),
        onKeyDown: ({ key, ctrlKey, metaKey, altKey, repeat }) => {
          if (key.toLowerCase() === "h" && !(ctrlKey || metaKey || altKey || repeat)) hint(tile.id);
        },
        // Only a real right click costs a hint. A finger that rests too long does not.
        onMouseDown: ({ button }) => button === 2 && hint(tile.id),
        onContextMenu: (event) => event.preventDefault(),
      },
    };
  };

  return {
    answer,
    remark: isHinting ? "Choose the tile that you want to know about." : remark,
    isHinting,
    canClaim: !isWaiting && resting !== "claim",
    handling,
    onKeyDown: ({ key }) => {
      if (key !== "Escape") return;
      setChosen([]);
      setIsHinting(false);
      setDismissed(last);
    },
    toggleHint: () => setIsHinting(!isHinting),
    claim: () => {
      rest("claim");
      send(rules.claim);
    },
    dismiss: () => setDismissed(last),
  };
}

// The protocol's types. All come from its schemas, through tools/types.js.
import type * as Bog from "../../generated/bog";
import type * as Dracones from "../../generated/dracones";
import type * as Message from "../../generated/message";
import type * as Parimpar from "../../generated/parimpar";
import type * as TargetWord from "../../generated/target-word";

export type * as Http from "../../generated/http";
export type { Any as Request } from "../../generated/request";
export type { Bog, Dracones, Message, Parimpar, TargetWord };

interface Games {
  "target-word": { options: TargetWord.Options; state: TargetWord.State; review: TargetWord.Review };
  bog: { options: Bog.Options; state: Bog.State; review: Bog.Review };
  dracones: { options: Dracones.Options; state: Dracones.State; review: Dracones.Review };
  parimpar: { options: Parimpar.Options; state: Parimpar.State; review: Parimpar.Review };
}

export type GameId = keyof Games;
export type OptionsOf<G extends GameId> = Games[G]["options"];
export type ReviewOf<G extends GameId> = Games[G]["review"];
export type Action = TargetWord.Action | Bog.Action | Dracones.Action | Parimpar.Action;
export type Push = Exclude<Message.Any, Message.Ok | Message.Error>;
export type View = Message.View;

/** A view of a game that has started. */
export type ViewOf<G extends GameId> = Omit<View, "options" | "state"> & Pick<Games[G], "options" | "state">;

// The protocol's types. All come from its schemas, through tools/types.js.
import type { Message } from "../../generated/types";

export type * from "../../generated/types";
export type { Any as Request } from "../../generated/request";

export type Push = Exclude<Message.Any, Message.Ok | Message.Error>;
export type View = Message.View;

/** A game's own part of a view. A game with a schema has this as `Types`, and any other declares its own. */
export interface GameTypes {
  options?: object;
  state: object;
}

/** A view of a game that has started. */
export type ViewOf<G extends GameTypes> = View & G;

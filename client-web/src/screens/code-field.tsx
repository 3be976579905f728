import type { VNode } from "preact";
import { TextField } from "../ui/controls";

/** The refusals of a seat that leave the player free to watch. */
export const isWatchable = (code?: string): boolean => code === "already_started" || code === "room_full";

export function CodeField(props: { value: string; onCode: (code: string) => void; isOptional?: boolean }): VNode {
  // Somebody may paste the whole link.
  const read = (text: string): string => text.replace(/\s|\/$/g, "").replace(/.*(\/|card=)/, "");
  return (
    <TextField
      label="Room code"
      about={props.isOptional && "Leave it empty to play alone, or to open a room."}
      class="code"
      capitals="characters"
      enterkeyhint="go"
      value={props.value}
      onText={(text) => props.onCode(read(text))}
      required={!props.isOptional}
    />
  );
}

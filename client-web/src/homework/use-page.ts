import { useEffect, useRef, useState } from "preact/hooks";
import type { Message } from "../protocol/types";
import type { Player } from "../session/player";
import { lapseOf } from "../session/visit";
import { type Loaded, useLoaded } from "../ui/hooks";

export type Page = Required<Pick<Message.Ok, "pupil" | "assignments" | "chapters" | "practice">>;

// A lesson that begins, or work that is set, should appear by itself.
const refreshMs = 15_000;

/** It rises whenever the pupil leaves the tab or comes back to it. */
function useComingsAndGoings(): number {
  const [times, setTimes] = useState(0);
  useEffect(() => {
    const listening = new AbortController();
    const note = (): void => setTimes((before) => before + 1);
    document.addEventListener("visibilitychange", note, listening);
    addEventListener("focus", note, listening);
    return () => listening.abort();
  }, []);
  return times;
}

/** The pupil's page, kept fresh while it is in sight. The last one stays while the server is out of reach. */
export function usePage(player: Player): Loaded<Page> {
  const { value, refusal } = useLoaded(
    [player.revision, useComingsAndGoings()].join(),
    async () => (await player.request({ type: "class.page" })) as Page,
    document.hidden ? undefined : refreshMs,
  );
  const last = useRef(value);
  if (value || refusal?.code !== "offline") last.current = value;

  useEffect(() => {
    if (refusal?.code === "no_card" && player.card) player.signOut(lapseOf(player.card));
  }, [player, refusal]);
  // The teacher may have corrected the name since the card was given.
  const name = last.current?.pupil.shown_name;
  useEffect(() => {
    if (name && name !== player.name) player.introduce(name).catch(() => undefined);
  }, [player, name]);

  return { value: last.current, refusal };
}

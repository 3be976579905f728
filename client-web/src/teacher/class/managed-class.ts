import { useRef, useState } from "preact/hooks";
import type { Refusal } from "../../protocol/refusal";
import type { Http } from "../../protocol/types";
import { useLoaded } from "../../ui/hooks";
import { type Method, request } from "../api";

// A lesson may come to rest, or be ended elsewhere, while the page is open.
const refreshMs = 15_000;

/** A class as the server last gave it, with the means to change it. */
export interface ManagedClass extends Http.SchoolClass {
  /** Of its routes in the API. */
  path: string;
  /** Sends a request to a route below that path, and then loads the class again. */
  change: <T>(method: Method, below: string, body?: Parameters<typeof request>[2]) => Promise<T>;
}

export interface ClassProps {
  schoolClass: ManagedClass;
}

export interface PupilProps extends ClassProps {
  pupil: Http.Pupil;
}

/** Loads again at each new `visit`. The class outlasts a failure to do so, and with it whatever is being typed. */
export function useManagedClass(classId: string, visit: string): { schoolClass?: ManagedClass; refusal?: Refusal } {
  const path = `classes/${classId}`;
  const [loaded, setLoaded] = useState<Http.SchoolClass>();
  const [changes, setChanges] = useState(0);
  const loads = useRef({ asked: 0, shown: 0 }).current;
  const load = async (): Promise<void> => {
    const number = ++loads.asked;
    const answer = await request<Http.SchoolClass>("GET", path);
    // An answer that was held up must not undo a newer one.
    if (number < loads.shown) return;
    loads.shown = number;
    setLoaded(answer);
  };
  const { refusal } = useLoaded(`${visit} ${changes}`, load, refreshMs);
  const change: ManagedClass["change"] = async <T>(method: Method, below: string, body?: string | object) => {
    const answer = await request<T>(method, path + below, body);
    // The change is made, so a failure here only starts the retries.
    await load().catch(() => setChanges((before) => before + 1));
    return answer;
  };
  return { schoolClass: loaded && { ...loaded, path, change }, refusal };
}

/** "Latin 7b - Ada.json", without what a file's name cannot hold. */
export const fileName = (parts: (string | undefined)[], extension: string): string =>
  `${parts.filter(Boolean).join(" - ")}.${extension}`.replace(/[\\/:*?"<>|]/g, "_");

export const byName = <T extends { name: string }>(named: T[]): T[] =>
  [...named].sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));

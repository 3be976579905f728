import type { Refusal } from "../../protocol/refusal";
import type { Http } from "../../protocol/types";
import { getClass } from "../api";
import { useReloadable } from "../reloadable";

/** A class as the server last gave it, with the means to change it. */
export interface ManagedClass extends Http.SchoolClass {
  /** Its place in the routes of the API. */
  path: { class: string };
  reload: () => Promise<void>;
  /** Sends a change, and then loads the class again. */
  change: <T>(send: () => Promise<T>) => Promise<T>;
}

export interface ClassProps {
  schoolClass: ManagedClass;
}

export interface PupilProps extends ClassProps {
  pupil: Http.Pupil;
}

/** Loads again at each new `visit`. */
export function useManagedClass(classId: string, visit: string): { schoolClass?: ManagedClass; refusal?: Refusal } {
  const { value, refusal, reload } = useReloadable(visit, () => getClass(classId));
  const change: ManagedClass["change"] = async (send) => {
    const answer = await send();
    await reload();
    return answer;
  };
  return { schoolClass: value && { ...value, path: { class: classId }, reload, change }, refusal };
}

/** "Latin 7b - Ada.json", without what a file's name cannot hold. */
export const fileName = (parts: (string | undefined)[], extension: string): string =>
  `${parts.filter(Boolean).join(" - ")}.${extension}`.replace(/[\\/:*?"<>|]/g, "_");

export const byName = <T extends { name: string }>(named: T[]): T[] =>
  [...named].sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));

import type { Refusal } from "../../protocol/refusal";
import type { Http } from "../../protocol/types";
import { type Method, request } from "../api";
import { useReloadable } from "../reloadable";

/** A class as the server last gave it, with the means to change it. */
export interface ManagedClass extends Http.SchoolClass {
  /** Of its routes in the API. */
  path: string;
  reload: () => Promise<void>;
  /** Sends a request to a route below that path, and then loads the class again. */
  change: <T>(method: Method, below: string, body?: Parameters<typeof request>[2]) => Promise<T>;
}

export interface ClassProps {
  schoolClass: ManagedClass;
}

export interface PupilProps extends ClassProps {
  pupil: Http.Pupil;
}

/** Loads again at each new `visit`. */
export function useManagedClass(classId: string, visit: string): { schoolClass?: ManagedClass; refusal?: Refusal } {
  const path = `classes/${classId}`;
  const { value, refusal, reload } = useReloadable(visit, () => request<Http.SchoolClass>("GET", path));
  const change: ManagedClass["change"] = async <T>(method: Method, below: string, body?: string | object) => {
    const answer = await request<T>(method, path + below, body);
    await reload();
    return answer;
  };
  return { schoolClass: value && { ...value, path, reload, change }, refusal };
}

/** "Latin 7b - Ada.json", without what a file's name cannot hold. */
export const fileName = (parts: (string | undefined)[], extension: string): string =>
  `${parts.filter(Boolean).join(" - ")}.${extension}`.replace(/[\\/:*?"<>|]/g, "_");

export const byName = <T extends { name: string }>(named: T[]): T[] =>
  [...named].sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));

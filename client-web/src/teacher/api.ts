import { type Call, call } from "../protocol/http";
import { Refusal } from "../protocol/refusal";
import type { Http } from "../protocol/types";
import { teacherKey } from "./key";

// A wireless network can lose a request without a word.
const patienceMs = 30_000;

let onKeyRefused = (): void => undefined;

export function whenKeyIsRefused(listener: () => void): void {
  onKeyRefused = listener;
}

export const isKeyRefusal = (error: unknown): boolean => error instanceof Refusal && error.code === "bad_token";

/** Calls the API with the teacher's key, unless the options give another token. */
export const request: Call = async (method, route, options) => {
  const token = options.token ?? teacherKey.get();
  try {
    return await call(method, route, { signal: AbortSignal.timeout(patienceMs), cache: "no-store", ...options, token });
  } catch (error) {
    if (isKeyRefusal(error) && token === teacherKey.get()) onKeyRefused();
    throw error;
  }
};

export const getClass = (id: string): Promise<Http.SchoolClass> =>
  request("get", "/classes/{class}", { path: { class: id } });

export const getLesson = (code: string, signal?: AbortSignal): Promise<Http.Lesson> =>
  request("get", "/lessons/{code}", { path: { code }, ...(signal && { signal }) });

export const changeClass = (id: string, body: Http.ClassChange): Promise<unknown> =>
  request("patch", "/classes/{class}", { path: { class: id }, body });

export const changePupil = (classId: string, pupil: string, body: Http.PupilChange): Promise<unknown> =>
  request("patch", "/classes/{class}/pupils/{pupil}", { path: { class: classId, pupil }, body });

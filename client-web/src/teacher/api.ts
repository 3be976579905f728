import { call } from "../protocol/http";
import { offline, Refusal } from "../protocol/refusal";
import { saveFile } from "../ui/save-file";
import { teacherKey } from "./key";

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** A text or a file is sent as it is, and anything else as JSON. */
type Body = string | Blob | object;

// A wireless network can lose a request without a word.
const patienceMs = 30_000;

let onKeyRefused = (): void => undefined;

export function whenKeyIsRefused(listener: () => void): void {
  onKeyRefused = listener;
}

export const isKeyRefusal = (error: unknown): boolean => error instanceof Refusal && error.code === "bad_token";

function send(key: string, method: Method, path: string, body?: Body, timeoutMs = patienceMs): Promise<Response> {
  const isJson = typeof body === "object" && !(body instanceof Blob);
  return call(path, {
    method,
    headers: { Authorization: `Bearer ${key}`, ...(isJson && { "Content-Type": "application/json" }) },
    body: isJson ? JSON.stringify(body) : body,
    signal: AbortSignal.timeout(timeoutMs),
    cache: "no-store",
  });
}

async function sendAsTeacher(method: Method, path: string, body?: Body, timeoutMs?: number): Promise<Response> {
  const key = teacherKey.get();
  try {
    return await send(key, method, path, body, timeoutMs);
  } catch (error) {
    if (isKeyRefusal(error) && key === teacherKey.get()) onKeyRefused();
    throw error;
  }
}

const jsonOf = <T>(response: Response): Promise<T> =>
  response.json().catch(() => Promise.reject(offline())) as Promise<T>;

/** Calls the API with the teacher's key. The path leaves out "/api/v1/". It fails with a Refusal. */
export const request = <T>(method: Method, path: string, body?: Body, timeoutMs?: number): Promise<T> =>
  sendAsTeacher(method, path, body, timeoutMs).then(jsonOf<T>);

export const getWithKey = <T>(key: string, path: string, timeoutMs?: number): Promise<T> =>
  send(key, "GET", path, undefined, timeoutMs).then(jsonOf<T>);

/** Saves an answer as a file. A plain link could not carry the key. */
export async function download(path: string, fileName: string): Promise<void> {
  const response = await sendAsTeacher("GET", path);
  saveFile(fileName, await response.blob().catch(() => Promise.reject(offline())));
}

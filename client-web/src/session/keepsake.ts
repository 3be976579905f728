import { call, textBody } from "../protocol/http";

// Safari erases a page's storage after a week without a visit, and keeps the cookies that a server has set.

const mostBytes = 3800;
const patienceMs = 2000;

// JSON's escapes keep the text within ASCII, which is all that btoa takes.
const escaped = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
// A cookie is shared by all ports of a host, and another server there knows other players.
const encoded = (items: unknown[]): string =>
  btoa(JSON.stringify({ [location.host]: items }).replace(/[^ -~]/g, escaped));

let lastWrite: Promise<unknown> = Promise.resolve();

/** Has the server put as many of the first items as fit into a cookie. */
export function writeKeepsake(items: unknown[]): void {
  const body = items.length > 0 ? encoded(items) : "";
  if (body.length > mostBytes) return writeKeepsake(items.slice(0, -1));
  // An older list must not overtake a newer one.
  lastWrite = lastWrite.then(() =>
    call("put", "/keepsake", { ...textBody(body), keepalive: true }).catch(() => undefined),
  );
}

/** Play goes on without a cookie that cannot be had or read. */
export async function readKeepsake(): Promise<unknown[]> {
  try {
    const text = await call("get", "/keepsake", { parseAs: "text", signal: AbortSignal.timeout(patienceMs) });
    const items = (JSON.parse(atob(text)) as Record<string, unknown>)[location.host];
    return Array.isArray(items) ? (items as unknown[]) : [];
  } catch {
    return [];
  }
}

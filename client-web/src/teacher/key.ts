import { browserStorage } from "../session/storage";

function storedKey(): string {
  const stored = browserStorage.read("teacher-key");
  return typeof stored === "string" ? stored : "";
}

function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel("ludus.teacher-sign-out");
  } catch {
    // Firefox refuses it to a site whose cookies are blocked.
    return undefined;
  }
}

let key = storedKey();
/** It differs from the key where the browser refuses to store one. */
let lastStored = key;
/** Tells the other tabs of a sign-out where storage cannot. */
let signOuts: BroadcastChannel | undefined;

/** The teacher's key, which all tabs share. It is empty while nobody is signed in. */
export const teacherKey = {
  get: (): string => key,

  set(next: string): void {
    key = next;
    browserStorage.write("teacher-key", next || null);
    lastStored = storedKey();
    if (!next) signOuts?.postMessage(null);
  },

  /** From here on, this tab signs in and out with the others, and calls back when it has done so. */
  followOtherTabs(changed: () => void): void {
    const take = (next: string): void => {
      if (next === key) return;
      key = next;
      changed();
    };
    const reread = (): void => {
      if (storedKey() !== lastStored) take((lastStored = storedKey()));
    };
    // A tab that was asleep, or was kept for the Back button, has had no event of storage.
    for (const event of ["storage", "pageshow", "visibilitychange"]) addEventListener(event, reread);
    signOuts = openChannel();
    signOuts?.addEventListener("message", () => take((lastStored = storedKey())));
  },
};

export const linkWithKey = (): string => `${location.origin}/teach#key=${key}`;

/** The key in a teacher's link, or in the end of one. */
export const keyInLink = (link: string): string | undefined => /#key=([!-~]+)/.exec(link)?.[1];

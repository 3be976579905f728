import { browserShelf } from "../session/storage";

const stored = browserShelf.read("teacher-key");
let key = typeof stored === "string" ? stored : "";

/** The teacher's key. It is empty while nobody is signed in. */
export const teacherKey = {
  get: (): string => key,
  set(next: string): void {
    key = next;
    browserShelf.write("teacher-key", next || null);
  },
};

/** The key in a teacher's link, or in the end of one. */
export const keyInLink = (link: string): string | undefined => /#key=([!-~]+)/.exec(link)?.[1];

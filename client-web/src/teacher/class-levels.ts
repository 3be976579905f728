import type { LevelStore, Slot } from "../games/parimpar/levels";
import type { Http } from "../protocol/types";
import { request } from "./api";

export const levelsOfClass = (classId: string): LevelStore => ({
  audience: "this class",
  list: async () => (await request<Http.SchoolClass>("GET", `classes/${classId}`)).levels as Slot[],
  save: (level, rules) => request("PUT", `classes/${classId}/levels/${level}`, { rules }),
  lock: (level, locked) => request("PUT", `classes/${classId}/levels/${level}`, { locked }),
  drop: (level) => request("DELETE", `classes/${classId}/levels/${level}`),
});

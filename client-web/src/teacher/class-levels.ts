import type { LevelStore, Slot } from "../options/levels";
import { getClass, request } from "./api";

const route = "/classes/{class}/levels/{level}";

export function levelsOfClass(classId: string): LevelStore {
  const pathOf = (level: number): { class: string; level: string } => ({ class: classId, level: String(level) });
  return {
    audience: "this class",
    list: async () => (await getClass(classId)).levels as Slot[],
    save: (level, rules) => request("put", route, { path: pathOf(level), body: { rules } }),
    lock: (level, locked) => request("put", route, { path: pathOf(level), body: { locked } }),
    drop: (level) => request("delete", route, { path: pathOf(level) }),
  };
}

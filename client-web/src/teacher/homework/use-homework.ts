import { useState } from "preact/hooks";
import type { Http } from "../../protocol/types";
import type { Loaded } from "../../ui/hooks";
import { request } from "../api";
import { useReloadable } from "../reloadable";

/** A class's homework of this year, with the means to change it. */
export interface ClassHomework extends Loaded<Http.Assignments> {
  /** What this page has last set. Only that answer has the server's adjustments. */
  justSet?: Http.Assignment;
  set: (assignment: Http.NewAssignment) => Promise<void>;
  change: (id: number, change: Http.AssignmentChange) => Promise<void>;
  remove: (id: number) => Promise<void>;
}

const route = "/classes/{class}/assignments/{assignment}";

export function useHomework(classId: string): ClassHomework {
  const path = { class: classId };
  const { reload, ...loaded } = useReloadable(classId, () => request("get", "/classes/{class}/assignments", { path }));
  const [justSet, setJustSet] = useState<Http.Assignment>();
  const show = (made?: Http.Assignment): Promise<void> => reload().then(() => setJustSet(made));
  return {
    ...loaded,
    justSet,
    set: (body) => request("post", "/classes/{class}/assignments", { path, body }).then(show),
    change: (assignment, body) => request("patch", route, { path: { ...path, assignment }, body }).then(() => show()),
    remove: (assignment) => request("delete", route, { path: { ...path, assignment } }).then(() => show()),
  };
}

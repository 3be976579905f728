import type { VNode } from "preact";
import type { ClassRoute } from "../routes";

export function ClassPage({ section }: ClassRoute): VNode {
  return <h1>{section}</h1>;
}

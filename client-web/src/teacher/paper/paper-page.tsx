import type { VNode } from "preact";
import { Section } from "../class/section";

export function PaperPage(): VNode {
  return <Section title="A test on paper" about="Verba’s questions print in two orders, with an answer key." />;
}

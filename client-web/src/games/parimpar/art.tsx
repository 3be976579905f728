import type { VNode } from "preact";
import { Trio } from "./cards";

export default function Art(): VNode {
  return (
    <Trio
      cards={[
        ["vēnī", "red"],
        ["vīdī", "green"],
        ["vīcī", "blue"],
      ]}
    />
  );
}

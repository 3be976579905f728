import type { VNode } from "preact";
import { Trio } from "./cards";

export function Example(): VNode {
  return (
    <>
      <h3>Two examples</h3>
      <div class="example">
        <Trio
          cards={[
            ["vēnī", "blue"],
            ["vīdistī", "green"],
            ["vīcit", "red"],
          ]}
        />
        <p>
          <b>A group.</b> The colours all differ, and so do the persons. All are singular, perfect, indicative and
          active.
        </p>
        <Trio
          cards={[
            ["vincēs", "blue"],
            ["vidēbis", "red"],
            ["es", "green"],
          ]}
        />
        <p>
          <b>No group.</b> Two are future and one is present: neither all alike nor all different.
        </p>
      </div>
    </>
  );
}

import type { VNode } from "preact";
import { Letters } from "../../ui/controls";

export default function Art(): VNode {
  return (
    <div class="probes-art">
      <span class="even">
        <Letters word="day" /> even
      </span>
      <span class="odd">
        <Letters word="say" /> odd
      </span>
      <span class="found">
        <Letters word="see" /> found
      </span>
    </div>
  );
}

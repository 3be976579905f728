import type { VNode } from "preact";

export default function Art(): VNode {
  return (
    <div class="verba-art">
      <b lang="la">rēx</b>
      <span>law</span>
      <span class="picked">king</span>
      <span>thing</span>
      <span>queen</span>
    </div>
  );
}

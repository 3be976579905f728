import type { VNode } from "preact";

const stones = Array.from({ length: 48 }, (_, at) => ({ "--across": (at * 37) % 97, "--late": (at * 11) % 17 }));

/** Mosaic stones that fall once, for a few seconds. With reduced motion they are never seen. */
export function Confetti(): VNode {
  return (
    <div class="confetti" aria-hidden="true">
      {stones.map((style, at) => (
        <i key={at} data-team={at % 8} style={style} />
      ))}
    </div>
  );
}

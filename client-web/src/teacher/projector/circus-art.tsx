import type { VNode } from "preact";

const horse =
  "M62 31c6-4 18-1 27-3 5-4 7-12 14-16l1-6 4 5c4 2 8 8 11 13 0 3-3 4-5 3l-7-4c-2 5-2 11-5 16l10 2 4 9-3 2-5-7-12-1" +
  "l6 7-3 9h-4l2-8-8-7c-6 1-12 0-17-2l-4 7-9 2-7 7-3-3 8-8 6-2 1-4-7 2-9-1v-3l8-1 5-3c-1-2 0-4 2-5z";
const maneAndTail = "M103 11c-8 1-13 9-16 17 7-1 10-10 17-14zM63 31c-5-7-11-1-19-5 3 8 11 6 17 9z";

/** In its team's colour. The wheel turns with `--way`, and the horses leap whenever `stride` changes. */
export function Chariot({ stride }: { stride?: number }): VNode {
  return (
    <svg class="chariot" viewBox="0 0 126 62" aria-hidden="true">
      <g key={stride} class="horses">
        <path class="far-horse" d={horse} transform="translate(6 -3)" />
        <path class="horse" d={horse} />
        <path class="dark" d={maneAndTail} />
        <path class="livery" d="M76 29l10-.5 1 12-10 1z" />
        <circle class="dark" cx="109" cy="16" r="1.2" />
      </g>
      <path class="livery" d="M22 15C15 11 9 16 0 12c2 5 1 9 4 13 6-3 10 0 16-2z" />
      <path class="livery" d="M20 15h9l9 5-1 4-8-3-1 14H17z" />
      <circle class="skin" cx="26" cy="9" r="5.5" />
      <path class="gilt" d="M20 9a6 6 0 0 1 12-1z" />
      <path class="reins" d="M38 22c25 5 50 2 75 1M40 45l37-8" />
      <path class="livery" d="M9 47v-8c13 0 17-12 29-12 5 5 6 13 4 20z" />
      <path class="trim" d="M9 39c13 0 17-12 29-12" />
      <g class="wheel">
        <circle cx="24" cy="49" r="11" />
        <path d="M13 49h22M18.5 39.5l11 19M29.5 39.5l-11 19" />
      </g>
    </svg>
  );
}

const arches = Array.from({ length: 40 }, (_, at) => at * 24);
const crowd = Array.from({ length: 240 }, (_, at) => ({ x: (at >> 1) * 8 + (at % 2) * 4, y: 15 + (at % 2) * 8 }));

/** The stands, with a crowd in the colours of the teams. They are cut off at the sides of the screen. */
export function Stands({ teams }: { teams: number }): VNode {
  return (
    <svg class="stands" viewBox="0 0 960 56" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <path class="stone" d="M0 9h960v47H0z" />
      {crowd.map(({ x, y }, at) => (
        <circle key={at} data-team={(at + Math.floor((at * at) / 7)) % teams} cx={x} cy={y} r="3" />
      ))}
      <path class="awning" d={arches.map((x) => `M${x} 0h24v4a12 6 0 0 1-24 0z`).join("")} />
      <path class="shade" d={`M0 28h960v2H0z${arches.map((x) => `M${x + 5} 56V42a7 7 0 0 1 14 0v14z`).join("")}`} />
    </svg>
  );
}

const leaves = [20, 42, 64, 86, 108, 130, 150];

export function Laurel(): VNode {
  const branch = leaves.map((angle) => (
    <path
      key={angle}
      transform={`rotate(${angle})`}
      d="M0 38c-4 8-12 10-19 6 4-7 12-9 19-6zc-3-8-10-12-17-11 2 8 9 12 17 11z"
    />
  ));
  return (
    <svg class="laurel" viewBox="-50 -50 100 100" aria-hidden="true">
      {branch}
      <g transform="scale(-1 1)">{branch}</g>
    </svg>
  );
}

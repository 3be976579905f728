/** Something to build, on a ground of 400 by 240. All its parts are SVG paths. */
export interface Monument {
  name: string;
  /** In the order in which they are laid. */
  stones: string[];
  /** What it gains once it is whole. */
  glory: { look: "gilt" | "water"; path: string };
}

const times = (count: number, make: (at: number) => string | string[]): string[] =>
  Array.from({ length: count }, (_, at) => make(at)).flat();

const block = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

/** A row of blocks, in the middle of the ground. */
const course = (y: number, height: number, width: number, blocks: number): string[] =>
  times(blocks, (at) => block(200 - width / 2 + (at * width) / blocks, y, width / blocks, height));

const columns = (make: (middle: number) => string): string[] => times(6, (at) => make(80 + at * 48));

const temple: Monument = {
  name: "temple",
  stones: [
    ...course(218, 12, 336, 7),
    ...course(206, 12, 312, 6),
    ...course(194, 12, 288, 5),
    ...columns((x) => `M${x - 15} 194v-4l4-4h22l4 4v4z`),
    ...times(4, (drum) => columns((x) => block(x - 10, 164 - drum * 22, 20, 22))),
    ...columns((x) => `M${x - 10} 98l-7-8v-4h34v4l-7 8z`),
    ...course(72, 14, 280, 5),
    ...course(64, 8, 300, 6),
    "M50 64l60-18v18z",
    "M350 64l-60-18v18z",
    "M110 64V46l60-18v36z",
    "M290 64V46l-60-18v36z",
    "M170 64V28l30-9 30 9v36z",
  ],
  glory: {
    look: "gilt",
    path:
      "M46 64L200 17l154 47v-6L200 11 46 58zM200 13c-9-3-9-9-9-9l6 2 3-6 3 6 6-2s0 6-9 9z" +
      "M200 33a12 12 0 1 0 .1 0zM60 76h280v5H60z" +
      "M186 194l4-20h-5v-5h30v5h-5l4 20zM200 168c-16-6-6-18 0-32 2 10 16 24 0 32z",
  },
};

/** A row of arches on piers, whose feet are at `ground`. */
function arcade(ground: number, arches: number, pierBlocks: number): string[] {
  const span = 360 / arches;
  const pier = span / 4;
  const radius = (span - pier) / 2;
  const spring = ground - pierBlocks * 18;
  const rise = radius + 10;
  const piers = (level: number): string[] =>
    times(arches + 1, (at) => block(20 + at * span - pier / 2, ground - (level + 1) * 18, pier, 18));
  const arch = (at: number): string => {
    const [left, right] = [at === 0 ? pier : pier / 2, at === arches - 1 ? pier : pier / 2];
    const start = 20 + at * span + pier / 2 - left;
    return `M${start} ${spring}h${left}a${radius} ${radius} 0 0 1 ${2 * radius} 0h${right}v${-rise}H${start}z`;
  };
  return [...times(pierBlocks, piers), ...times(arches, arch)];
}

const aqueduct: Monument = {
  name: "aqueduct",
  stones: [...arcade(230, 5, 3), ...course(129, 10, 384, 6), ...arcade(129, 9, 2), ...course(54, 14, 384, 8)],
  glory: {
    look: "water",
    path: `M8 54v-9${"q8-6 16 0t16 0".repeat(12)}q8 2 8 20v165h-7V64q0-8-1-10z`,
  },
};

/** They take turns, so that the next game has something new to build. */
export const monumentFor = (activity: number): Monument => (activity % 2 === 1 ? temple : aqueduct);

import type { VNode } from "preact";

// Strokes on a square of 24.
const strokes = {
  help: "M12 3a9 9 0 1 0 .01 0M9.3 9.4c.3-3.2 5.5-3 5.4.2 0 2-2.7 1.9-2.7 4M12 16.8v.2",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4v2c0 2 1.5 3 3 3M17 6h3v2c0 2-1.5 3-3 3M12 15v5M8 20h8",
  person: "M12 4a4 4 0 1 0 .01 0M4.5 20c1-6.5 14-6.5 15 0",
  close: "M6 6l12 12M18 6L6 18",
  pause: "M9 5v14M15 5v14",
  stop: "M6 6h12v12H6z",
  play: "M8 5l11 7-11 7z",
  more: "M4 7h16M4 12h16M4 17h16",
  tick: "M5 13l4.5 4.5L19 7",
  enter: "M5 12h14M13 6l6 6-6 6",
  bulb: "M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zM10 21h4",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  screen: "M3 5h18v11H3zM12 16v4M8 20h8",
  link: "M10 14a4 4 0 0 0 5.7 0l3.3-3.3A4 4 0 0 0 13.3 5L12 6.3M14 10a4 4 0 0 0-5.7 0L5 13.3A4 4 0 0 0 10.7 19l1.3-1.3",
  alert: "M12 4L2.5 20h19zM12 10v4M12 17v.2",
  moon: "M19 15A8 8 0 1 1 10 4a7 7 0 0 0 9 11",
  offline: "M3 9c5-5 13-5 18 0M7 13.5c3-3 7-3 10 0M12 18v.2M4 3l16 18",
  flame: "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2.5-5 .3 1.5 1 2.5 2 2.5C10 9 10 6 12 3z",
  back: "M19 12H5M11 6l-6 6 6 6",
  card: "M3 6h18v12H3zM7 10h3v4H7zM14 10h3M14 14h3",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};

export type IconName = keyof typeof strokes;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={strokes[name]} />
    </svg>
  );
}

export function Logo(): VNode {
  return (
    <span class="logo">
      <span class="tesserae" aria-hidden="true">
        <i />
        <i />
        <i />
        <i />
      </span>
      <span>Ludus</span>
    </span>
  );
}

import type { Bog } from "../../protocol/types";

// This file only decides which cubes to light. Every word goes to the server, which alone judges it.

const mostSteps = 20_000;

export interface Grid {
  faces: string[];
  side: number;
  options: Pick<Bog.Options, "reuse" | "bare_q" | "language">;
}

export const gridOf = (rows: string[][], options: Grid["options"] = {}): Grid => ({
  faces: rows.flat(),
  side: rows.length,
  options,
});

export const isLatin = ({ options }: Pick<Grid, "options">): boolean => options.language === "latin";

/** A text as the cubes spell it. In Latin they have no macrons, u for v, and i for j. */
export function lettersOf(grid: Grid, text: string): string {
  const lower = text.toLowerCase();
  return isLatin(grid) ? lower.normalize("NFD").replace(/\p{M}/gu, "").replace(/v/g, "u").replace(/j/g, "i") : lower;
}

export const spelling = ({ faces }: Grid, path: number[]): string => path.map((cell) => faces[cell]).join("");

export function canFollow({ side, options: { reuse = "none" } }: Grid, path: number[], cell: number): boolean {
  const last = path.at(-1);
  if (last === undefined) return true;
  if (cell === last) return reuse === "any";
  const apart = (of: (at: number) => number): number => Math.abs(of(cell) - of(last));
  const touches = apart((at) => at % side) <= 1 && apart((at) => Math.floor(at / side)) <= 1;
  return touches && (reuse !== "none" || !path.includes(cell));
}

/** A path for the longest start of the text that has one. The search is bounded, for boards of few letters. */
export function pathOfStart(grid: Grid, text: string): number[] {
  const word = lettersOf(grid, text);
  let best = { path: [] as number[], letters: 0 };
  let steps = 0;
  const extend = (path: number[], letters: number): void => {
    if (letters > best.letters) best = { path, letters };
    for (const [cell, face] of grid.faces.entries()) {
      if (best.letters >= word.length || steps > mostSteps) return;
      if (face[0] !== word[letters] || !canFollow(grid, path, cell)) continue;
      steps += 1;
      if (word.startsWith(face, letters)) extend([...path, cell], letters + face.length);
      if (face === "qu" && (grid.options.bare_q || letters + 1 === word.length)) extend([...path, cell], letters + 1);
    }
  };
  extend([], 0);
  return best.path;
}

/** The path after a tap: longer by that cube, back to it, or begun again there. */
export function afterTap(grid: Grid, path: number[], cell: number): number[] {
  if (canFollow(grid, path, cell)) return [...path, cell];
  if (cell === path.at(-1)) return path.slice(0, -1);
  return path.includes(cell) ? path.slice(0, path.lastIndexOf(cell) + 1) : [cell];
}

/** The path after a finger has slid onto a cube. Sliding back undoes a step, unless cubes may be used again. */
export function afterSlide(grid: Grid, path: number[], cell: number): number[] {
  if (canFollow(grid, path, cell)) return [...path, cell];
  return cell === path.at(-2) ? path.slice(0, -1) : path;
}

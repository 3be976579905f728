import { existsSync } from "node:fs";
import { mkdir, readdir, rename, writeFile } from "node:fs/promises";

/**
 * Two builds may run at once, so a file appears whole or not at all.
 * @param {string} name
 * @param {string[]} lines
 */
async function write(name, lines) {
  const draft = `generated/${name}.${process.pid}`;
  await writeFile(draft, lines.join("\n"));
  await rename(draft, `generated/${name}`);
}

/**
 * Lists in generated/ each game that has a src/games/ID/ID.tsx, with the art.tsx and art.css that it may have.
 * @returns {Promise<string[]>} the games that have an ID.css
 */
export async function findGames() {
  const ids = (await readdir("src/games")).filter((id) => existsSync(`src/games/${id}/${id}.tsx`));
  const withArt = ids.filter((id) => existsSync(`src/games/${id}/art.tsx`));
  const withArtStyles = ids.filter((id) => existsSync(`src/games/${id}/art.css`));
  await mkdir("generated", { recursive: true });
  await write("game-screens.ts", [
    'import type { GameScreens } from "../src/games/game";',
    "export const importers: Record<string, () => Promise<{ default: GameScreens }>> = {",
    ...ids.map((id) => `"${id}": () => import("../src/games/${id}/${id}"),`),
    "};",
  ]);
  await write("game-art.ts", [
    'import type { FunctionComponent } from "preact";',
    ...withArt.map((id, at) => `import art${at} from "../src/games/${id}/art";`),
    `export const foundGames: string[] = ${JSON.stringify(ids)};`,
    "export const pictures: Record<string, FunctionComponent> = {",
    ...withArt.map((id, at) => `"${id}": art${at},`),
    "};",
  ]);
  await write(
    "game-art.css",
    withArtStyles.map((id) => `@import "../src/games/${id}/art.css";`),
  );
  return ids.filter((id) => existsSync(`src/games/${id}/${id}.css`));
}

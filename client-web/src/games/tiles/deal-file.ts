import { firstGarbledLine, mebibyte, readText } from "../../files/text";
import { Refusal } from "../../protocol/refusal";

/** The tiles in a JSON file: a list, or options that hold one. The server checks each tile. */
export async function readDeal(file: File): Promise<unknown[]> {
  const text = await readText(file, mebibyte);
  const line = firstGarbledLine(text);
  if (line) throw new Refusal("bad_option", `Line ${line} of that file is not in UTF-8. Save the file as UTF-8.`);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new Refusal("bad_option", `That file is not JSON: ${(error as Error).message}.`);
  }
  const tiles = Array.isArray(json) ? json : (json as { tiles?: unknown } | null)?.tiles;
  if (!Array.isArray(tiles)) throw new Refusal("bad_option", "That file holds no list of tiles.");
  return tiles as unknown[];
}

import { Refusal } from "../../protocol/refusal";

const maxBytes = 1024 * 1024;

/** Windows tools save UTF-16, and begin it with a mark. */
function decoded(bytes: Uint8Array): string {
  const marked: Partial<Record<number, string>> = { 0xff: "utf-16le", 0xfe: "utf-16be" };
  return new TextDecoder(marked[bytes[0] ?? 0] ?? "utf-8").decode(bytes);
}

/** The tiles in a JSON file: a list, or options that hold one. The server checks each tile. */
export async function readDeal(file: Blob): Promise<unknown[]> {
  if (file.size > maxBytes) throw new Refusal("too_large", "That file is too large for a deal: the limit is 1 MiB.");
  const text = decoded(new Uint8Array(await file.arrayBuffer())).trim();
  if (!text) throw new Refusal("bad_option", "That file is empty.");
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

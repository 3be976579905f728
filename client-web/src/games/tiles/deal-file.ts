import { Refusal } from "../../protocol/refusal";

const maxBytes = 1024 * 1024;

/** The text of a file, in whichever encoding an editor has saved it. */
function decoded(bytes: Uint8Array): string {
  // JSON starts with an ASCII character, so a zero byte shows UTF-16 even without its mark.
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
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

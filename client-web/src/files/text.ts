import { Refusal } from "../protocol/refusal";
import type { Choices } from "../ui/choices";

export const mebibyte = 1024 * 1024;

/** The browser's labels, with the names that spreadsheets give them. */
export const encodings: Choices<string> = [
  ["utf-8", "Unicode (UTF-8), the usual one"],
  ["windows-1252", "Western European (Windows)"],
  ["macintosh", "Western European (Mac)"],
  ["windows-1250", "Central European (Windows)"],
  ["iso-8859-2", "Central European (ISO)"],
  ["windows-1257", "Baltic (Windows)"],
  ["windows-1254", "Turkish (Windows)"],
  ["windows-1253", "Greek (Windows)"],
  ["windows-1251", "Cyrillic (Windows)"],
  ["utf-16le", "Unicode (UTF-16)"],
];

export const tooLarge = (what: string, maxBytes: number): Refusal =>
  new Refusal("too_large", `${what} is too large: the limit is ${maxBytes / mebibyte} MiB.`);

/** The file's text, with LF line ends. A byte order mark in the file overrules the encoding. */
export async function readText(file: File, maxBytes: number, encoding = "utf-8"): Promise<string> {
  if (file.size > maxBytes) throw tooLarge(file.name, maxBytes);
  const text = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(reader.result as string);
    reader.onerror = (): void =>
      reject(new Refusal("bad_file", `${file.name} cannot be opened. If it was changed or moved, choose it again.`));
    reader.readAsText(file, encoding);
  });
  if (text.includes("\0")) throw new Refusal("bad_file", `${file.name} is not text, or it has another encoding.`);
  if (!text.trim()) throw new Refusal("bad_file", `${file.name} is empty.`);
  return text.replace(/\r\n?/g, "\n");
}

/** The first line in which the browser has put its mark for bytes that the encoding does not have. */
export function firstGarbledLine(text: string): number | undefined {
  const at = text.indexOf("\ufffd");
  return at < 0 ? undefined : text.slice(0, at).split("\n").length;
}

/** Throws if the text has lost letters, so that it is not saved. */
export function refuseGarbled(text: string): void {
  const line = firstGarbledLine(text);
  if (!line) return;
  throw new Refusal(
    "bad_encoding",
    `Nothing is saved, because line ${line} has a letter that could not be read (\ufffd). Pick the file’s encoding, or type the letter.`,
  );
}

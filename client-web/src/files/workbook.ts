// This is a script of its own, which is fetched when somebody gives a workbook.
import { strFromU8, type Unzipped, unzipSync, zipSync } from "fflate";
import readXlsxFile, { type CellValue } from "read-excel-file/universal";

const maxUnpackedMebibytes = 32;
const maxMillionsOfCells = 5;
// The server drops the others.
const mostColumns = 200;

const copyInstead = "Copy the list from it, and paste it here.";

export interface Sheet {
  name: string;
  /** A line for each row, with tabs between its cells, as if it had been pasted. */
  text: string;
}

/** The workbook's XML files, or nothing if they are too large. */
function unpack(bytes: Uint8Array): Unzipped | undefined {
  let room = maxUnpackedMebibytes * 1024 * 1024;
  const parts = unzipSync(bytes, {
    filter: ({ name, size, originalSize }) => /\.(xml|rels)$/.test(name) && (room -= Math.max(size, originalSize)) >= 0,
  });
  return room >= 0 ? parts : undefined;
}

/** The library fills the rectangle up to a sheet's farthest value, so one stray cell could take all the memory. */
function cellsSpanned(xml: string): number {
  let [width, height] = [0, 0];
  for (const [, letters = "", row] of xml.matchAll(/<(?:\w+:)?c [^<>]*?\br="([A-Z]+)(\d+)"[^<>/]*>/g)) {
    const column = Array.from(letters).reduce((before, letter) => before * 26 + parseInt(letter, 36) - 9, 0);
    width = Math.max(width, column);
    height = Math.max(height, Number(row));
  }
  return width * height;
}

function cellText(value: CellValue | null): string {
  const text = value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? "").replace(/\s+/g, " ");
  return text.startsWith('"') ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A sheet that is only a chart has no rows. */
function sheetText(rows: (CellValue | null)[][] = []): string {
  const lines = rows.map((row) => row.slice(0, mostColumns).map(cellText).join("\t"));
  return lines.map((line) => (line.trim() ? line : "")).join("\n");
}

/** The sheets that are not empty, or the end of a sentence that says what is wrong with the file. */
export async function readWorkbook(file: Blob): Promise<Sheet[] | string> {
  try {
    const parts = unpack(new Uint8Array(await file.arrayBuffer()));
    if (!parts) return `is too large: the limit is ${maxUnpackedMebibytes} MiB when it is unpacked. ${copyInstead}`;
    const cells = Object.values(parts).reduce((total, part) => total + cellsSpanned(strFromU8(part)), 0);
    if (cells > maxMillionsOfCells * 1e6) {
      return `is too large: the limit is ${maxMillionsOfCells} million cells, empty ones included. ${copyInstead}`;
    }
    // The library would inflate a large part in a worker, which the Content-Security-Policy forbids.
    const sheets = (await readXlsxFile(zipSync(parts, { level: 0 })))
      .map(({ sheet, data }) => ({ name: sheet, text: sheetText(data) }))
      .filter(({ text }) => text.trim());
    return sheets.length > 0 ? sheets : "is empty.";
  } catch {
    return "is damaged, has a password, or is not a workbook. Open it in your spreadsheet, and save it again as .xlsx without a password.";
  }
}

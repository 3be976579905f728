import { Refusal } from "../protocol/refusal";
import { mebibyte, tooLarge } from "./text";
import type { Sheet } from "./workbook";

const maxWorkbookBytes = 10 * mebibyte;

const pasteInstead = "is a document. Copy the list from it, and paste it here.";
const otherFormats: Partial<Record<string, string>> = {
  xls: "is in Excel’s old format. In Excel, save it as an “Excel Workbook (.xlsx)”.",
  xlsb: "is in Excel’s binary format. In Excel, save it as an “Excel Workbook (.xlsx)”.",
  ods: "is an OpenDocument spreadsheet. In LibreOffice, save it as “Excel 2007-365 (.xlsx)”.",
  numbers: "is a Numbers spreadsheet. In Numbers, choose File, Export To, Excel.",
  gsheet: "is only a link to Google Sheets. There, choose File, Download, Microsoft Excel.",
  ...Object.fromEntries(["doc", "docx", "odt", "pages", "pdf", "rtf"].map((extension) => [extension, pasteInstead])),
};

const extensionOf = (file: File): string => /\.(\w+)$/.exec(file.name.toLowerCase())?.[1] ?? "";

/** A workbook's sheets, or nothing for a file that may be text. It throws for a format that is neither. */
export async function sheetsOf(file: File): Promise<Sheet[] | undefined> {
  const extension = extensionOf(file);
  if (Object.hasOwn(otherFormats, extension)) {
    throw new Refusal("bad_file", `${file.name} ${otherFormats[extension] ?? ""}`);
  }
  if (extension !== "xlsx" && extension !== "xlsm") return undefined;
  if (file.size > maxWorkbookBytes) throw tooLarge(file.name, maxWorkbookBytes);
  const { readWorkbook } = await import("./workbook").catch(() => {
    throw new Refusal("offline", "The reader of workbooks could not be fetched. Reload the page, and try again.");
  });
  const sheets = await readWorkbook(file);
  if (typeof sheets === "string") throw new Refusal("bad_file", `${file.name} ${sheets}`);
  return sheets;
}

import { strToU8, zipSync } from "fflate";

export const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

export const fileOf = (name, bytes) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });

export const upload = (page, name, bytes) => page.getByLabel("Or a file").setInputFiles(fileOf(name, bytes));

/** Drops text files on the page. */
export async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((given) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(given)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.locator("h1").dispatchEvent("drop", { dataTransfer });
}

export const cellXml = (address, text) => `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;

/** A workbook whose first sheet is a chart, and whose second has those rows of XML. */
export function workbookOf(rows) {
  const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${relations}"><sheets>
      <sheet name="Chart" sheetId="1" r:id="chart"/><sheet name="Words" sheetId="2" r:id="words"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>
      <Relationship Id="chart" Type="${relations}/chartsheet" Target="chartsheets/sheet1.xml"/>
      <Relationship Id="words" Type="${relations}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}

/** The entries of that many different nouns. */
export function manyNouns(total) {
  const syllable = (number) => "bcdflmnprt"[number % 10] + "aeiou"[Math.floor(number / 10) % 5];
  return Array.from({ length: total }, (_, at) => {
    const stem = `${syllable(at)}${syllable(Math.floor(at / 50))}${at < 2500 ? "ll" : "nn"}`;
    return `${stem}us, ${stem}ī, m.`;
  });
}

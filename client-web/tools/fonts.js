import { readFile } from "node:fs/promises";
import subsetFont from "subset-font";

const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const text = "@fontsource-variable/nunito-sans/files/nunito-sans";
const weights = { variationAxes: { wght: { min: 500, max: 800 } } };

// The fonts are cut down to what the games need. Any other letter, as in a name, comes from the device's own fonts.
const cuts = [
  {
    name: "text.woff2",
    source: `${text}-latin-wght-normal.woff2`,
    letters: ascii + "·–−‘’“”…×áéíóúèäëïöüñçß",
    weights,
  },
  { name: "macrons.woff2", source: `${text}-latin-ext-wght-normal.woff2`, letters: "āēīōūȳĀĒĪŌŪȲ", weights },
  { name: "titles.woff2", source: "@fontsource/fraunces/files/fraunces-latin-600-normal.woff2", letters: ascii + "’−" },
];

/** @returns {Promise<{ name: string, content: Buffer }[]>} */
export async function cutFonts() {
  const fonts = [];
  for (const cut of cuts) {
    const whole = await readFile(`node_modules/${cut.source}`);
    const content = await subsetFont(whole, cut.letters, { targetFormat: "woff2", ...cut.weights });
    fonts.push({ name: cut.name, content });
  }
  return fonts;
}

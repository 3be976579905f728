// node tools/build.js BUNDLE NOTICES builds the client, and writes those two files.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";
import { Bundle } from "./bundle.js";
import { findGames } from "./find-games.js";
import { cutFonts } from "./fonts.js";

const browsers = ["chrome108", "firefox110", "safari16"];
const shippedPackages = [
  "preact",
  "immutable-json-patch",
  "openapi-fetch",
  "@fontsource-variable/nunito-sans",
  "@fontsource/fraunces",
  "read-excel-file",
  "fflate",
  "saxen",
];

// Each page is index.html with a script and a style sheet of its own, so that pupils load nothing of the teacher's.
const pages = [
  { path: "/", name: "app", script: "src/main.tsx", styles: "src/styles/index.css" },
  { path: "/teach", name: "teach", script: "src/teacher/main.tsx", styles: "src/styles/teacher-index.css" },
];

const [bundleFile, noticesFile] = process.argv.slice(2);
if (!bundleFile || !noticesFile) throw new Error("Usage: node tools/build.js BUNDLE NOTICES");

const bundle = new Bundle();
/** @type {Map<string, string>} */
const paths = new Map();
/** @type {Record<string, string | undefined>} */
const styleSheets = {};

/**
 * Replaces each /assets/NAME with the path of that asset.
 * @param {string} text
 * @returns {string}
 */
function linked(text) {
  return text.replace(/\/assets\/([\w.]+)/g, (_, /** @type {string} */ name) => {
    const path = paths.get(name);
    if (!path) throw new Error(`There is no asset ${name}.`);
    return path;
  });
}

/**
 * Adds a script or a style sheet. What a script fetches with `import()` becomes further files.
 * @param {string} name
 * @param {string} entry
 */
async function compile(name, entry) {
  const { outputFiles } = await build({
    entryPoints: { entry },
    bundle: true,
    format: "esm",
    splitting: true,
    outdir: "/assets",
    publicPath: "/assets",
    minify: true,
    charset: "utf8",
    target: browsers,
    define: { styleSheets: JSON.stringify(styleSheets) },
    external: ["/assets/*"],
    write: false,
  });
  for (const { path, text } of outputFiles) {
    if (path === "/assets/entry.css") add(name, Buffer.from(linked(text)));
    else if (path === "/assets/entry.js") add(name, Buffer.from(text));
    else bundle.addFile(path, text);
  }
}

/**
 * @param {string} name
 * @param {Buffer} content
 */
function add(name, content) {
  paths.set(name, bundle.addAsset(name, content));
}

for (const font of await cutFonts()) add(font.name, font.content);
add("icon.svg", await readFile("src/icon.svg"));
for (const folder of ["homework", ...(await findGames()).map((id) => `games/${id}`)]) {
  const name = basename(folder);
  await compile(`${name}.css`, `src/${folder}/${name}.css`);
  styleSheets[name] = paths.get(`${name}.css`);
}
const html = await readFile("src/index.html", "utf8");
for (const { path, name, script, styles } of pages) {
  await compile(`${name}.css`, styles);
  await compile(`${name}.js`, script);
  bundle.addPage(path, linked(html.replaceAll("/assets/page.", `/assets/${name}.`)));
}
await writeFile(bundleFile, bundle.bytes());

let notices = "";
for (const name of shippedPackages) {
  const licence = (await readdir(`node_modules/${name}`)).find((file) => file.startsWith("LICENSE"));
  notices += `\nThe browser client includes ${name}:\n\n${await readFile(`node_modules/${name}/${licence}`, "utf8")}\n`;
}
await writeFile(noticesFile, notices);

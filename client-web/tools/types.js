// Writes the protocol's schemas as TypeScript, into generated/.
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { compile } from "json-schema-to-typescript";

/** @typedef {import("json-schema-to-typescript").JSONSchema} Schema */

/**
 * @param {string} name
 * @param {NonNullable<Schema["definitions"]>} definitions
 * @param {Schema["oneOf"]} oneOf
 */
async function write(name, definitions, oneOf) {
  const all = Object.keys(definitions).map((key) => ({ $ref: `#/definitions/${key}` }));
  const types = await compile({ definitions, oneOf: oneOf ?? all }, "Any", {
    additionalProperties: false,
    ignoreMinAndMaxItems: true,
    format: false,
  });
  await writeFile(`generated/${name}.ts`, types);
}

await mkdir("generated", { recursive: true });
for (const file of await readdir("../protocol/schemas")) {
  /** @type {(text: string) => Schema} */
  const parse = JSON.parse;
  const schema = parse(await readFile(`../protocol/schemas/${file}`, "utf8"));
  await write(file.replace(".schema.json", ""), schema.definitions ?? {}, schema.oneOf);
}

/** @type {(text: string) => { components: { schemas: Record<string, Schema> } }} */
const parseApi = JSON.parse;
const api = await readFile("../protocol/openapi.json", "utf8");
await write("http", parseApi(api.replaceAll("#/components/schemas/", "#/definitions/")).components.schemas, undefined);

// Writes the list of games, the protocol's schemas and its OpenAPI file as TypeScript, into generated/.
import { readdir, readFile, writeFile } from "node:fs/promises";
import openapiTypes, { astToString } from "openapi-typescript";
import { findGames } from "./find-games.js";

/**
 * @param {string} name
 * @param {string} document an OpenAPI document
 * @param {string} [more] further types
 */
async function write(name, document, more = "") {
  const types = await openapiTypes(document, {
    rootTypes: true,
    rootTypesNoSchemaPrefix: true,
    emptyObjectsUnknown: true,
    defaultNonNullable: false,
  });
  await writeFile(`generated/${name}.ts`, astToString(types) + more);
}

/** @param {string} file */
const read = (file) => readFile(`../protocol/${file}`, "utf8");

await findGames();
await write("http", (await read("openapi.json")).replaceAll('"/api/v1/', '"/'));

const modules = ['export type * as Http from "./http";'];
const actions = [];
for (const file of await readdir("../protocol/schemas")) {
  const id = file.replace(".schema.json", "");
  const text = (await read(`schemas/${file}`)).replaceAll("#/definitions/", "#/components/schemas/");
  const { definitions, oneOf } = JSON.parse(text);
  const schemas = { ...definitions, ...(oneOf && { any: { oneOf } }) };
  const isGame = "action" in definitions;
  const types = isGame ? "export interface Types { options: Options; state: State }\n" : "";
  await write(id, JSON.stringify({ openapi: "3.1.0", info: { title: id }, components: { schemas } }), types);
  const name = id.replace(/(?:^|-)(.)/g, (_, /** @type {string} */ letter) => letter.toUpperCase());
  if (id !== "request") modules.push(`export type * as ${name} from "./${id}";`);
  if (isGame) actions.push(`import("./${id}").Action`);
}
await writeFile("generated/types.ts", `${modules.join("\n")}\nexport type Action = ${actions.join(" | ")};\n`);

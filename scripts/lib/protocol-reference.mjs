// Writes the OpenAPI file and each schema as a page of Markdown. Usage: protocol-reference.mjs PROTOCOL OUTPUT
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { argv } from "node:process";

const [protocol, output] = argv.slice(2);
const code = (text) => `\`${text}\``;
const read = (file) => JSON.parse(readFileSync(`${protocol}/${file}`, "utf8"));

function write(page, source, blocks) {
  const origin = `\`scripts/reference\` makes this page from [${source}](../../protocol/${source}).`;
  writeFileSync(`${output}/${page}.md`, `${[...blocks, origin].flat(Infinity).filter(Boolean).join("\n\n")}\n`);
}

function range(low, high, unit = "") {
  if (high === undefined) return low > (unit ? 1 : 0) ? `, at least ${low}${unit}` : "";
  return `, ${low === undefined ? "up to " : low === high ? "" : `${low} to `}${high}${unit}`;
}

function typeOf(schema) {
  const name = schema.$ref?.split("/").pop();
  if (name) return `[${name}](#${name.toLowerCase().replaceAll(".", "")})`;
  if (schema.oneOf) return schema.oneOf.map(typeOf).join(" or ");
  if ("const" in schema || schema.enum) return (schema.enum ?? [schema.const]).map(code).join(", ");
  const types = [schema.type ?? "anything"].flat();
  return (
    types.map((type) => (type === "array" && schema.items ? `list of ${typeOf(schema.items)}` : type)).join(" or ") +
    range(schema.minimum, schema.maximum) +
    range(schema.minItems, schema.maxItems, " items") +
    range(schema.minLength, schema.maxLength, " characters") +
    (schema.pattern ? `, like ${code(schema.pattern)}` : "")
  );
}

function field(name, schema, isOptional, description = schema.description) {
  const notes = [typeOf(schema), isOptional && "optional", "default" in schema && `default ${code(schema.default)}`];
  const line = `- ${code(name)} (${notes.filter(Boolean).join("; ")})${description ? `: ${description}` : ""}`;
  return [line, fields(schema)]
    .filter(Boolean)
    .join("\n")
    .replaceAll(/\n(?=.)/g, "\n  ");
}

function fields(schema) {
  const { properties = {}, required } = schema.items ?? schema;
  const entries = Object.entries(properties);
  return entries.map(([name, part]) => field(name, part, required && !required.includes(name))).join("\n");
}

// A game's actions are told apart by their `type`, which heads each.
function variant({ description, required, properties: { type, ...properties } }) {
  return [`### ${(type.enum ?? [type.const]).join(", ")}`, description, fields({ required, properties })];
}

function definition(heading, schema) {
  if (schema.oneOf?.every((part) => part.properties?.type)) {
    return [heading, schema.description, schema.oneOf.map(variant)];
  }
  return [heading, schema.description, !schema.properties && `Type: ${typeOf(schema)}.`, fields(schema)];
}

for (const file of readdirSync(`${protocol}/schemas`)) {
  const schema = read(`schemas/${file}`);
  write(file.replace(".schema.json", ""), `schemas/${file}`, [
    [`# ${schema.title}`, schema.description, fields(schema)],
    Object.entries(schema.definitions).map(([name, part]) => definition(`## ${name}`, part)),
  ]);
}

const api = read("openapi.json");
const resolve = (part) =>
  part.$ref
    ?.split("/")
    .slice(1)
    .reduce((parent, key) => parent[key], api) ?? part;

function content(label, part) {
  const forms = Object.entries(part.content ?? {}).map(([type, { schema }]) => {
    if (type === "application/json") return typeOf(schema);
    return schema?.$ref ? `${typeOf(schema)} as ${code(type)}` : code(type);
  });
  const description = ["It.", "Done."].includes(part.description) ? "" : part.description;
  return `- ${label}${forms.length ? ` (${forms.join(" or ")})` : ""}${description ? `: ${description}` : ""}`;
}

function route({ method, path, shared, summary, description, parameters = [], requestBody, responses }) {
  const inputs = [...shared, ...parameters].map(resolve).filter((input) => input.in !== "path" || input.description);
  const answers = Object.entries(responses).filter(([, answer]) => !answer.$ref?.endsWith("/Error"));
  const items = [
    ...inputs.map((input) => {
      const name = input.in === "path" ? `{${input.name}}` : `?${input.name}=`;
      return field(name, input.schema, false, input.description);
    }),
    requestBody && content("Body", resolve(requestBody)),
    ...answers.map(([status, answer]) => content(`Answer ${status}`, resolve(answer))),
  ];
  return [`### ${method} ${path}`, `${summary}. ${description ?? ""}`.trim(), items.filter(Boolean).join("\n")];
}

const routes = Object.entries(api.paths).flatMap(([path, { parameters: shared = [], ...methods }]) =>
  Object.entries(methods).map(([method, operation]) => ({ ...operation, method: method.toUpperCase(), path, shared })),
);
const routesFor = (scheme) => routes.filter(({ security }) => security.some((way) => scheme in way));

write("http", "openapi.json", [
  ["# HTTP routes", `${api.info.description} Any route can answer with an [Error](#error).`],
  ["## Routes for anybody", routes.filter(({ security }) => security.length === 0).map(route)],
  Object.entries(api.components.securitySchemes).map(([name, { description }]) => [
    [`## Routes that take the ${name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)}`, description],
    routesFor(name).map(route),
  ]),
  "## Objects",
  Object.entries(api.components.schemas).map(([name, schema]) => definition(`### ${name}`, schema)),
]);

// Turns the JSON Schemas that scripts/schemas.py prints into src/generated/*.ts.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

mkdirSync("src/generated", { recursive: true });
for (const [name, schema] of Object.entries(JSON.parse(readFileSync(0, "utf8")))) {
  const options = { additionalProperties: false, ignoreMinAndMaxItems: true, format: false, bannerComment: "" };
  writeFileSync(`src/generated/${name}.ts`, await compile(schema, "Root", options));
}

// Usage: api-types.js [DOCUMENT]. With no file, the OpenAPI document is read from standard input.
import { readFile, writeFile } from "node:fs/promises";
import { text } from "node:stream/consumers";
import openapiTS, { astToString } from "openapi-typescript";

const [file] = process.argv.slice(2);
const document = JSON.parse(await (file ? readFile(file, "utf8") : text(process.stdin)));
const types = astToString(await openapiTS(document, { defaultNonNullable: false }));
const header = "// Generated from the backend's types by `npm run api-types`. Do not edit.\n\n";
await writeFile(new URL("../src/api/schema.d.ts", import.meta.url), header + types);

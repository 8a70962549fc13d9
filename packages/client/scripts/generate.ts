// Writes the outline that drives the client, and the signatures of its methods.
import { mkdirSync, writeFileSync } from "node:fs";
import { contractModel } from "@threat-intel/model/contract";
import { clientOutline } from "./outline.ts";
import { memberLines } from "./signatures.ts";

function write(name: string, lines: string[]): void {
  const header = "// Generated from the contract by `npm run generate`.";
  writeFileSync(`src/generated/${name}`, `${[header, ...lines].join("\n")}\n`);
}

/** An item of a list, with a line for each of its fields. */
function itemLines(item: object): string[] {
  const fields = Object.entries(item).filter(([, value]) => value !== undefined);
  return ["    {", ...fields.map(([name, value]) => `      ${name}: ${JSON.stringify(value)},`), "    },"];
}

const model = contractModel();
const { operations, entryKinds } = clientOutline(model);
const quotaCodes = model.entryKinds.flatMap(({ quotaCode }) => quotaCode ?? []);

mkdirSync("src/generated", { recursive: true });
write("outline.ts", [
  'import type { ClientOutline } from "../outline.ts";\n',
  "export const outline: ClientOutline = {",
  ...["  operations: [", ...operations.flatMap(itemLines), "  ],"],
  ...["  entryKinds: [", ...entryKinds.flatMap(itemLines), "  ],"],
  "};",
]);
write("quota-codes.ts", [`export const quotaCodes = ${JSON.stringify(quotaCodes)} as const;`]);
write("methods.ts", [
  'import type { Body, CallOptions, ListOptions, OptionsOnly, Path, Query, Result, WithProfile } from "../signatures.ts";',
  'import type { PagedList } from "../paged-list.ts";\n',
  "export interface Methods {",
  ...memberLines(model.operations),
  "}",
]);

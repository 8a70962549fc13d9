// Writes the scenario's JSON Schema and the operations' names, for editors.
import { mkdirSync, writeFileSync } from "node:fs";
import { contractModel } from "@threat-intel/model/contract";
import { scenarioProperties, scenarioSchema } from "../src/scenario/schema.ts";
import { checkEnforceable } from "./check-enforceable.ts";

const model = contractModel();
for (const operation of model.operations) checkEnforceable(operation);

const schema = scenarioSchema(scenarioProperties(model));
mkdirSync("src/generated", { recursive: true });
writeFileSync("src/generated/scenario.schema.json", `${JSON.stringify(schema, null, 1)}\n`);

const union = (name: string, texts: string[]): string =>
  `export type ${name} =${texts.map((text) => `\n  | ${JSON.stringify(text)}`).join("")};\n`;
const ids = model.operations.map(({ id }) => id);
const routes = model.operations.map(({ method, path }) => `${method} ${path}`);
writeFileSync(
  "src/generated/operations.ts",
  [
    "// Generated from the contract. Do not edit.\n",
    union("OperationId", ids),
    union("OperationRoute", routes),
  ].join("\n"),
);

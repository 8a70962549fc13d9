// Converts the contract ahead of time, which spares the mock most of Prism's start-up.
import { mkdirSync, writeFileSync } from "node:fs";
import { entryKinds, operations } from "./operations.ts";
import { scenarioSchema } from "./scenario-schema.ts";

const write = (name: string, value: unknown): void =>
  writeFileSync(`src/generated/${name}.json`, `${JSON.stringify(value, null, 1)}\n`);

mkdirSync("src/generated", { recursive: true });
write("contract", { entryKinds, operations });
write("scenario.schema", scenarioSchema);

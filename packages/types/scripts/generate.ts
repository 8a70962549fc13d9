import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import openapiTS, { astToString, COMMENT_HEADER } from "openapi-typescript";

interface Contract {
  components: { schemas: Record<string, { description?: string; properties?: object }> };
}

const url = new URL(import.meta.resolve("@threat-intel/contract/openapi.json"));
const contract: Contract = JSON.parse(readFileSync(url, "utf8"));
const ast = await openapiTS(url, { additionalProperties: true, emptyObjectsUnknown: true });

// Envelopes get no name of their own: every export is a promise, and `operations` reaches them.
const namedTypes = Object.entries(contract.components.schemas)
  .filter(([, schema]) => !("data" in (schema.properties ?? {})))
  .map(([name, { description = name }]) => {
    const comment = `/** ${description.replaceAll("*/", "*\\/")} */`;
    return `${comment}\nexport type ${name} = components["schemas"]["${name}"];\n`;
  });

mkdirSync("src/generated", { recursive: true });
writeFileSync("src/generated/schema.ts", COMMENT_HEADER + astToString(ast));
writeFileSync(
  "src/generated/records.ts",
  `${COMMENT_HEADER}import type { components } from "./schema.ts";\n\n${namedTypes.join("\n")}`,
);

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { stringify } from "yaml";

const contract: unknown = JSON.parse(readFileSync("generated/openapi.json", "utf8"));
mkdirSync("dist", { recursive: true });
// Quoted for YAML 1.1 readers too, which would take a date or a BIN for something other than text.
writeFileSync("dist/openapi.yaml", stringify(contract, { compat: "yaml-1.1" }));

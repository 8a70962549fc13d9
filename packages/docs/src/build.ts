import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pageOf } from "./site/page.ts";

const contractJson = readFileSync(
  new URL(import.meta.resolve("@threat-intel/contract/openapi.json")),
  "utf8",
);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/index.html", pageOf(contractJson));

import { readdirSync, readFileSync } from "node:fs";
import { contractFile, fromRoot } from "../../support/servers.ts";

export const readJson = (path: string) => JSON.parse(readFileSync(path, "utf8"));

/** Every package but the tools. `name` is without the scope. */
export const packages = [
  "openapi",
  ...readdirSync(fromRoot("packages")).map((name) => `packages/${name}`),
].map((folder) => {
  const manifest = readJson(fromRoot(`${folder}/package.json`));
  return { folder, manifest, name: manifest.name.replace("@threat-intel/", "") };
});

export const published = packages.filter(({ manifest }) => !manifest.private);

export const operationsOf = (document) =>
  Object.entries(document.paths).flatMap(([path, item]) =>
    Object.entries(item).map(([method, operation]) => ({ path, method, ...operation })),
  );

export const contract = readJson(contractFile);
export const operations = operationsOf(contract);

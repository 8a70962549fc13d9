import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { markEdits } from "./edits.ts";
import { markObjectsOpen } from "./open-objects.ts";

export const contractFolder = fileURLToPath(new URL("..", import.meta.url));

/** Gives Redocly's standard output. If it fails, shows its complaint and exits. */
export function redocly(...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync(
    join(contractFolder, "node_modules/.bin/redocly"),
    args,
    {
      cwd: contractFolder,
      encoding: "utf8",
      maxBuffer: Number.POSITIVE_INFINITY,
    },
  );
  if (status === 0) return stdout;
  console.error(error?.message ?? stdout + stderr);
  process.exit(2);
}

/** Bundles the split document into one file, with the overlays in overlays/ applied in name order. */
export function bundle(output: string): void {
  const folder = join(contractFolder, "overlays");
  const overlays = existsSync(folder)
    ? readdirSync(folder).filter((name) => /\.(ya?ml|json)$/.test(name))
    : [];
  redocly(
    "bundle",
    "contract",
    `--output=${output}`,
    ...overlays.sort().map((name) => `--overlay=overlays/${name}`),
  );
  const file = resolve(contractFolder, output);
  const contract = JSON.parse(readFileSync(file, "utf8"));
  markObjectsOpen(contract);
  markEdits(contract.components.schemas);
  writeFileSync(file, `${JSON.stringify(contract, null, 2)}\n`);
}

// Bundles the split document into one file, with the overlays in overlays/ applied in name order.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";

const overlays = existsSync("overlays") ? readdirSync("overlays").sort() : [];
const flags = overlays.map((name) => `--overlay=overlays/${name}`);
const { status } = spawnSync("redocly", ["bundle", "contract", "--output=generated/openapi.json", ...flags], {
  stdio: "inherit",
});
process.exitCode = status ?? 2;

// Fails when a generated file is not what the generators write. It leaves the files as it found them.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fail, root, run, toStderr } from "../bootstrap.js";

function readGeneratedFiles(): Map<string, string> {
  const packages = readdirSync(join(root, "packages")).map((name) => `packages/${name}/src/generated`);
  const folders = ["openapi/generated", ...packages].map((folder) => join(root, folder)).filter(existsSync);
  const paths = folders.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
  return new Map(paths.map((path) => [path, readFileSync(path, "utf8")]));
}

const found = readGeneratedFiles();
run("turbo", ["run", "generate", "--ui=stream", "--output-logs=errors-only"], toStderr);
const stale = [...readGeneratedFiles()]
  .filter(([path, text]) => found.get(path) !== text)
  .map(([path]) => path);

for (const path of stale) {
  const text = found.get(path);
  if (text === undefined) rmSync(path);
  else writeFileSync(path, text);
}
if (stale.length > 0) {
  const list = stale.map((path) => `  ${relative(root, path)}\n`).join("");
  fail(`These generated files do not match the contract:\n${list}To mend them, run: npm run generate`, 1);
}

// Makes the root package that a git install gives: the tarballs, installed under dist/, and a file for each subpath.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { npmInstall, root } from "../bootstrap.js";

const manifest: { exports: Record<string, string | Record<string, string>> } = JSON.parse(
  readFileSync(join(root, "package.json"), "utf8"),
);
const dist = join(root, "dist");
rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
npmInstall(
  dist,
  readdirSync(join(root, "release")).map((tarball) => join(root, "release", tarball)),
);
// npm's record of this install names the folder and the registry that it was made with.
rmSync(join(dist, "node_modules/.package-lock.json"), { force: true });

for (const [subpath, files] of Object.entries(manifest.exports)) {
  if (typeof files === "string") continue;
  for (const file of Object.values(files)) {
    writeFileSync(join(root, file), `export * from "@threat-intel/${subpath.slice(2)}";\n`);
  }
}

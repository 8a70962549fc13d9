// The last release, built from this repository's history, as a peer for benchmarks.
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run, toStderr } from "../bootstrap.js";

/** Raise it at each release. */
export const RELEASE = { version: "0.2.0", commit: "95e4032" };

/** Gives the root of the release's checkout. It is built on first use, and then kept. */
export function releasedBuild(): string {
  const folder = join(root, ".released", RELEASE.commit);
  const stamp = join(folder, ".built");
  if (existsSync(stamp)) return folder;
  rmSync(folder, { recursive: true, force: true });
  const inFolder = { ...toStderr, cwd: folder };
  // A clone, not an archive: Turbo would otherwise hash its files by this repository's git, which ignores them.
  run("git", ["clone", "--quiet", "--shared", "--no-checkout", root, folder], toStderr);
  run("git", ["checkout", "--quiet", "--detach", RELEASE.commit], inFolder);
  run("npm", ["run", "--silent", "build"], inFolder);
  writeFileSync(stamp, "");
  return folder;
}

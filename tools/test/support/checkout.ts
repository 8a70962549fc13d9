// A copy of the working tree, for tests that edit the contract or build: other tests are using this one's dist/.
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fromRoot } from "../../support/servers.ts";
import { attempt, scratchFolder, succeed } from "./shell.ts";

const root = fromRoot("");
const neverCopied = /(^|\/)(\.git|\.pnpm|\.pnpm-home|\.released|\.vite[^/]*|dist|release)$/;
const installedOrCached = /(^|\/)(node_modules|\.turbo)$/;

/**
 * Makes a git repository whose one commit is the working tree, uncommitted changes included.
 * Unless `installed` is false it borrows this checkout's dependencies and has a copy of its build cache.
 */
export async function copyCheckout({ installed = true } = {}) {
  const { path, remove } = scratchFolder();
  const filter = (source: string) => {
    const name = relative(root, source);
    return !neverCopied.test(name) && (installed || !installedOrCached.test(name));
  };
  // pnpm's links are relative, so in the copy those between workspace packages lead to the copy's own.
  cpSync(root, path, { recursive: true, verbatimSymlinks: true, filter });
  if (installed) {
    mkdirSync(join(path, ".pnpm-home"));
    for (const borrowed of ["node_modules/.pnpm", ".pnpm-home/node_modules"]) {
      symlinkSync(join(root, borrowed), join(path, borrowed));
    }
    // An install in the copy would change the borrowed folders.
    cpSync(join(path, "pnpm-lock.yaml"), join(path, "node_modules/.installed-lockfile"));
  }
  const settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgsign=false"];
  const git = (...args: string[]) => succeed(path, ["git", ...settings.flatMap((s) => ["-c", s]), ...args]);
  await git("init", "--quiet");
  await git("add", "--all");
  await git("commit", "--quiet", "--no-verify", "--message=Copy");

  const read = (file: string) => readFileSync(join(path, file), "utf8");
  return {
    path,
    remove,
    git,
    read,
    /** A root command, as in `npm("overlay", "found.yaml")`. */
    npm: (script: string, ...args: string[]) =>
      attempt(path, ["npm", "run", "--silent", script, "--", ...args]),
    /** Replaces the first match in a file, and throws if there is none. */
    edit(file: string, from: string | RegExp, to: string) {
      const edited = read(file).replace(from, to);
      if (edited === read(file)) throw new Error(`${file} does not hold ${from}`);
      writeFileSync(join(path, file), edited);
    },
    /** Undoes every edit. */
    async restore() {
      await git("reset", "--quiet", "--hard");
      await git("clean", "--quiet", "--force", "-d");
    },
  };
}

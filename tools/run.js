// The root commands. Each installs and builds what it needs, so that any of them works on a fresh clone.
// package.json starts this file with `exec`: npm passes a signal to its shell alone, and dash passes it no further.
import { existsSync, readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  fail,
  installDependencies,
  installPnpm,
  installPrograms,
  installSystemdAnalyze,
  isGlobalInstall,
  root,
  supervise,
  toStderr,
  unpackNginx,
} from "./bootstrap.js";

/** Paths among the arguments are relative to where npm was called, not to the root. */
const whereCalled = process.env.INIT_CWD ?? process.cwd();

/** @param {string[]} args */
const turbo = (...args) =>
  supervise("turbo", ["run", "--ui=stream", "--output-logs=errors-only", ...args], toStderr);

/**
 * Turbo counts committed generated files as inputs, whatever turbo.json says, and hashes before it runs anything.
 * In one call with `generate`, a build would be cached under the hash of files that are gone by its end.
 * @param {string[]} args
 */
async function afterGenerate(...args) {
  if (!args.some((arg) => arg.startsWith("--dry"))) await turbo("generate");
  await turbo(...args);
}

/**
 * Becomes a package's command, so that signals and the exit code are that command's own.
 * @param {string} name
 * @param {string[]} args
 */
async function becomeBin(name, args) {
  const bin = join(root, "packages", name, "bin.js");
  process.chdir(whereCalled);
  process.argv = [process.execPath, bin, ...args];
  await import(pathToFileURL(bin).href);
}

/**
 * @param {string} path
 * @param {string[]} args
 */
const script = (path, args = []) => supervise("tsx", [join(root, path), ...args], { cwd: whereCalled });

/** @param {string[]} args */
const vitest = (...args) => supervise("vitest", ["run", "--config", "tools/vitest.config.js", ...args]);

const packageFolders = ["openapi", ...readdirSync(join(root, "packages")).map((name) => `packages/${name}`)];

/** The native compiler is eight times as fast. The builds need TypeScript 5, whose API it lacks. */
function typecheck() {
  const projects = [...packageFolders, "tools"]
    .flatMap((folder) => [`${folder}/tsconfig.json`, `${folder}/scripts/tsconfig.json`])
    .filter((file) => existsSync(join(root, file)));
  // Without --force it would miss a change in the declarations of another package's build.
  return supervise("node", [
    "tools/node_modules/typescript-native/bin/tsc",
    "--build",
    "--force",
    ...projects,
  ]);
}

async function pack() {
  // Turbo restores a cached build over what is there, so files of another build would be packed too.
  for (const folder of packageFolders) {
    rmSync(join(root, folder, "dist"), { recursive: true, force: true });
  }
  await afterGenerate("build");
  await script("tools/commands/pack.ts");
}

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const commands = {
  async start(args) {
    await afterGenerate("@threat-intel/conformance#build");
    const hasTarget = args.some((arg) => /^--(mock$|base-url(=|$))/.test(arg));
    await becomeBin("conformance", hasTarget ? args : ["--mock", ...args]);
  },
  async test(args) {
    await supervise("biome", ["check", "--error-on-warnings"]);
    await script("tools/commands/check-generated.ts");
    await turbo("lint", "build");
    await typecheck();
    await supervise("knip", ["--no-progress"]);
    await vitest("--project=quick", ...args);
  },
  async "test:release"(args) {
    await afterGenerate("build");
    installPrograms(["curl", "git", ...(process.env.CHROME_PATH ? [] : ["chromium"])]);
    installSystemdAnalyze();
    unpackNginx();
    await vitest("--project=e2e", ...args);
  },
  async mock(args) {
    await afterGenerate("@threat-intel/mock#build");
    await becomeBin("mock", args);
  },
  async cli(args) {
    await afterGenerate("@threat-intel/cli#build");
    await becomeBin("cli", args);
  },
  generate: () => turbo("generate"),
  overlay: (args) => script("tools/commands/overlay.ts", args),
  diff: (args) => script("openapi/scripts/diff.ts", args),
  build: (args) => afterGenerate("build", ...args),
  format: (args) => supervise("biome", ["check", "--write", ...args]),
  async docs() {
    await afterGenerate("@threat-intel/docs#build");
    console.log("Wrote packages/docs/dist/index.html");
  },
  async picture() {
    await afterGenerate("build");
    await script("tools/commands/report-picture.ts");
  },
  async bench(args) {
    await afterGenerate("build");
    installPrograms(["wrk"]);
    unpackNginx();
    await script("tools/commands/bench.ts", args);
  },
  pack,
  async snapshot() {
    await afterGenerate("build");
    await vitest("tools/test/api.test.ts", "--update");
  },
  changeset: (args) => supervise("changeset", args),
  async prepare() {
    await pack();
    await script("tools/commands/bundle.ts");
  },
};

const [name = "", ...args] = process.argv.slice(2);
if (name === "pnpm") {
  installPnpm();
  await supervise("pnpm", args, { cwd: whereCalled });
} else if (name === "prepare" && basename(process.env.npm_execpath ?? "").startsWith("pnpm")) {
  // pnpm runs `prepare` after every install. It is there for npm's git install alone.
} else if (name === "prepare" && isGlobalInstall && basename(root).startsWith("git-clone")) {
  fail(
    "npm cannot install this globally from git: it would link to a temporary clone. Leave out --global, or run `npm run pack` in a clone and install ./release/*.tgz.",
  );
} else {
  const command = commands[name] ?? fail(`Unknown command "${name}". Run "npm run" to list the commands.`);
  installDependencies();
  await command(args);
}

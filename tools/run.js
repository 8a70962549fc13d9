// The root commands. Each installs and builds what it needs, so that any of them works on a fresh clone.
import { join } from "node:path";
import { fail, installDependencies, installPnpm, installPrograms, root, run, toStderr } from "./bootstrap.js";

/** Paths among the arguments are relative to where npm was called, not to the root. */
const whereCalled = { cwd: process.env.INIT_CWD ?? process.cwd() };

/** @param {string[]} args */
const turbo = (...args) =>
  run("turbo", ["run", "--ui=stream", "--output-logs=errors-only", ...args], toStderr);

/** @param {string} name */
const build = (name) => turbo("build", `--filter=@threat-intel/${name}`);

/**
 * @param {string} name
 * @param {string[]} args
 */
function runBin(name, args) {
  build(name);
  run(process.execPath, [join(root, "packages", name, "bin.js"), ...args], whereCalled);
}

/**
 * @param {string} name
 * @param {string[]} args
 */
const script = (name, args = []) =>
  run("tsx", [join(root, "tools/commands", `${name}.ts`), ...args], whereCalled);

/** @type {Record<string, (args: string[]) => void>} */
const commands = {
  start(args) {
    const hasTarget = args.some((arg) => /^--(mock$|base-url(=|$))/.test(arg));
    runBin("conformance", hasTarget ? args : ["--mock", ...args]);
  },
  test(args) {
    turbo("lint");
    script("check-generated");
    run("biome", ["check", "--error-on-warnings"]);
    turbo("build", "typecheck");
    installPrograms(["curl", "git", "openssl", ...(process.env.CHROME_PATH ? [] : ["chromium"])]);
    run("vitest", ["run", "--config", "tools/vitest.config.js", ...args]);
  },
  mock: (args) => runBin("mock", args),
  generate: () => turbo("generate"),
  overlay: (args) => script("overlay", args),
  build: (args) => turbo("build", ...args),
  format: (args) => run("biome", ["check", "--write", ...args]),
  docs() {
    build("docs");
    console.log("Wrote packages/docs/dist/index.html");
  },
  bench(args) {
    turbo("build");
    installPrograms(["wrk"]);
    script("bench", args);
  },
  pack(args) {
    turbo("build");
    script("pack", args);
  },
};

const [name = "", ...args] = process.argv.slice(2);
if (name === "pnpm") {
  installPnpm();
  run("pnpm", args, whereCalled);
} else {
  const command = commands[name] ?? fail(`Unknown command "${name}". Run "npm run" to list the commands.`);
  installDependencies();
  command(args);
}

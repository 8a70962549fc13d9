// Plain JavaScript with no dependency: it runs before anything is installed.
import { spawn, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
const pnpmHome = join(root, ".pnpm-home");

Object.assign(process.env, {
  PATH: [join(pnpmHome, "node_modules/.bin"), join(root, "tools/node_modules/.bin"), process.env.PATH].join(
    delimiter,
  ),
  DO_NOT_TRACK: "1",
  REDOCLY_SUPPRESS_UPDATE_NOTICE: "true",
  REDOCLY_TELEMETRY: "off",
  SCARF_ANALYTICS: "false",
  TURBO_GLOBAL_WARNING_DISABLED: "1",
  TURBO_NO_UPDATE_NOTIFIER: "1",
  TURBO_TELEMETRY_DISABLED: "1",
  npm_config_update_notifier: "false",
});

export const isGlobalInstall = process.env.npm_config_global === "true";

// npm hands its own flags on to scripts. Those of the install that runs `prepare` are not meant for ours.
for (const flag of [
  "global",
  "location",
  "omit",
  "production",
  "dry_run",
  "package_lock",
  "package_lock_only",
]) {
  delete process.env[`npm_config_${flag}`];
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message, exitCode = 2) {
  console.error(message);
  process.exit(exitCode);
}

/**
 * @param {string} program
 * @param {Error} error
 */
const failToRun = (program, error) =>
  fail(`Could not run ${program}: ${error.message}. Check that it is installed and on PATH.`);

/**
 * Exits as a shell would report a program's end.
 * @param {number | null} status
 * @param {NodeJS.Signals | null} signal
 */
const exitLike = (status, signal) => process.exit(signal ? 128 + constants.signals[signal] : status);

/**
 * Runs a program from the root, and ends this process with its exit code if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  const { status, signal, error } = spawnSync(program, args, { cwd: root, stdio: "inherit", ...options });
  if (error) failToRun(program, error);
  if (status !== 0) exitLike(status, signal);
}

/**
 * Like `run`, but a signal to this process goes on to the program, and then ends the whole command.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export function supervise(program, args, options) {
  const child = spawn(program, args, { cwd: root, stdio: "inherit", ...options });
  /** @type {NodeJS.Signals | null} */
  let received = null;
  /** @param {NodeJS.Signals} signal */
  const forward = (signal) => {
    received = signal;
    child.kill(signal);
  };
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"];
  for (const signal of signals) process.on(signal, forward);
  return new Promise((resolve) => {
    child.on("error", (error) => failToRun(program, error));
    child.on("exit", (status, signal) => {
      if (status !== 0 || received) exitLike(status, received ?? signal);
      for (const signal of signals) process.off(signal, forward);
      resolve();
    });
  });
}

/**
 * Keeps preparation out of standard output, which belongs to the command that was asked for.
 * @type {{ stdio: import("node:child_process").StdioOptions }}
 */
export const toStderr = { stdio: ["ignore", 2, 2] };

/** @param {string} path */
const readIfPresent = (path) => (existsSync(path) ? readFileSync(path, "utf8") : "");

/**
 * @param {string} folder
 * @param {string[]} packages
 */
export function npmInstall(folder, packages) {
  const flags = ["--no-save", "--no-audit", "--no-fund", "--ignore-scripts", "--loglevel=error"];
  run("npm", ["install", "--prefix", folder, ...flags, ...packages], toStderr);
}

export function installPnpm() {
  const { packageManager } = JSON.parse(readIfPresent(join(root, "package.json")));
  const { version } = JSON.parse(readIfPresent(join(pnpmHome, "node_modules/pnpm/package.json")) || "{}");
  if (packageManager !== `pnpm@${version}`) npmInstall(pnpmHome, [packageManager]);
}

export function installDependencies() {
  installPnpm();
  const stamp = join(root, "node_modules/.installed-lockfile");
  const wanted = readFileSync(join(root, "pnpm-lock.yaml"), "utf8");
  if (readIfPresent(stamp) === wanted) return;
  rmSync(stamp, { force: true });
  // --prod=false: the build tools are dev dependencies, whatever NODE_ENV says.
  const flags = [
    "--frozen-lockfile",
    "--prod=false",
    "--ignore-scripts",
    "--reporter=append-only",
    "--config.confirmModulesPurge=false",
  ];
  run("pnpm", ["install", ...flags], toStderr);
  writeFileSync(stamp, wanted);
}

/** @param {string} program */
const isOnPath = (program) =>
  (process.env.PATH ?? "").split(delimiter).some((dir) => existsSync(join(dir, program)));

/**
 * Runs apt-get for programs that are missing, or says how to get them if it cannot.
 * @param {string[]} action
 * @param {string[]} programs Each must be named like its package.
 */
function aptGet(action, programs, cwd = root) {
  if (process.getuid?.() !== 0 || !isOnPath("apt-get")) {
    fail(`Not on PATH: ${programs.join(", ")}. On Debian, run: sudo apt-get install ${programs.join(" ")}`);
  }
  const options = { ...toStderr, cwd, env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  run("apt-get", ["update", "-qq"], options);
  run("apt-get", [...action, "-qq", ...programs], options);
}

/** @param {string[]} programs */
export function installPrograms(programs) {
  const missing = programs.filter((program) => !isOnPath(program));
  if (missing.length > 0) aptGet(["install", "-y"], missing);
}

/** A machine that lacks it did not boot with systemd, so the package starts no service there. */
export function installSystemdAnalyze() {
  if (process.platform === "linux" && !isOnPath("systemd-analyze"))
    aptGet(["install", "-y", "--no-install-recommends"], ["systemd"]);
}

/** Unpacks it into this clone. Installing it would start a web server on every interface. */
export function unpackNginx() {
  const folder = join(root, "node_modules/.nginx");
  process.env.PATH = [process.env.PATH, "/usr/sbin", join(folder, "usr/sbin")].join(delimiter);
  if (isOnPath("nginx")) return;
  mkdirSync(folder, { recursive: true });
  aptGet(["download"], ["nginx"], folder);
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".deb")))
    run("dpkg-deb", ["--extract", join(folder, file), folder]);
}

import { constants } from "node:os";
import manifest from "../package.json" with { type: "json" };
import { readArguments, usage } from "./arguments.ts";
import { withSession } from "./connect.ts";
import { CannotRunError, messageOf } from "./errors.ts";
import { type ConformanceOptions, liveTarget } from "./options.ts";
import { leftoverLines, toText } from "./reports/text.ts";
import { scrub } from "./result.ts";
import { runConformance, selectChecks } from "./run.ts";
import { removeLeftovers } from "./writes/cleanup.ts";

const stopper = new AbortController();
let stopped: { at: number; exitCode: number } | undefined;

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

function stop(signal: "SIGINT" | "SIGTERM" | "SIGHUP"): void {
  showProgress("");
  // npm passes on a signal that the terminal has sent already, so a quick second one is the same one.
  if (stopped && signal === "SIGINT" && Date.now() - stopped.at > 2000) {
    console.error("Quit before the cleanup ended. Run again with --cleanup.");
    process.exit(stopped.exitCode);
  }
  if (stopped) return;
  stopped = { at: Date.now(), exitCode: 128 + constants.signals[signal] };
  console.error("Stopping, and removing what the run made.");
  stopper.abort();
}

function warnOfPlainHttp(options: ConformanceOptions): void {
  if (options.mock) return;
  const { protocol, hostname } = new URL(liveTarget(options).baseUrl);
  if (protocol === "http:" && !/^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname)) {
    console.error("Warning: the key travels unencrypted. Use an https base URL.");
  }
}

async function cleanUp(options: ConformanceOptions): Promise<number> {
  const { outcome, session } = await withSession(options, removeLeftovers);
  const lines = [
    ...outcome.removed.map((item) => `Removed ${item}`),
    ...outcome.leftovers.map((item) => `Could not remove ${item}`),
  ];
  console.log(
    lines.map((line) => scrub(line, session.settings.apiKey)).join("\n") || "There was nothing to remove.",
  );
  return outcome.leftovers.length > 0 ? 1 : 0;
}

async function run(options: ConformanceOptions): Promise<number> {
  const onProgress = (done: number, total: number): void => showProgress(`Checking: ${done} of ${total}`);
  const report = await runConformance({ ...options, onProgress }).finally(() => showProgress(""));
  console.log(toText(report, process.stdout.isTTY && process.stdout.hasColors()));
  return report.summary.failed > 0 ? 1 : 0;
}

async function main(): Promise<number> {
  const { command, options } = readArguments(process.argv.slice(2));
  if (command === "help" || command === "version") {
    console.log(command === "help" ? usage : manifest.version);
    return 0;
  }
  if (command === "list") {
    const checks = selectChecks(options);
    const width = Math.max(...checks.map(({ id }) => id.length));
    console.log(
      checks
        .map(({ id, level, expected }) => `${id.padEnd(width)}  ${level.padEnd(6)}  ${expected}`)
        .join("\n"),
    );
    return 0;
  }
  warnOfPlainHttp(options);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, stop);
  return (command === "cleanup" ? cleanUp : run)({ ...options, signal: stopper.signal });
}

// A closed pipe or terminal must not end the process before the cleanup has.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

main().then(
  (exitCode) => {
    process.exitCode = stopped?.exitCode ?? exitCode;
  },
  (error: unknown) => {
    const leftovers = error instanceof CannotRunError ? error.leftovers : [];
    console.error([messageOf(error), ...leftoverLines(leftovers)].join("\n"));
    process.exitCode = stopped?.exitCode ?? 2;
  },
);

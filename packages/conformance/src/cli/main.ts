import { contractModel } from "@threat-intel/model/contract";
import { messageOf } from "@threat-intel/node-io/errors";
import { readSecretFile } from "@threat-intel/node-io/files";
import { catchSignals, exitCodeAfter } from "@threat-intel/node-io/signals";
import { printable } from "@threat-intel/node-io/terminal";
import { CannotRunError } from "../errors.ts";
import type { ConformanceOptions } from "../options.ts";
import { aftermathLines } from "../reports/wording.ts";
import { withMockIfAsked } from "../run/embedded-mock.ts";
import { loadModel } from "../session/load-model.ts";
import { targetFrom } from "../session/target.ts";
import { readArguments } from "./arguments.ts";
import { cleanUp, learnInto, list, run } from "./commands.ts";
import { showProgress } from "./progress.ts";

const onWarning = (message: string): void => console.error(`Warning: ${message}`);

function warnOfPlainHttp(options: ConformanceOptions): void {
  if (options.mock) return;
  const { protocol, hostname } = new URL(targetFrom(options).baseUrl);
  const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
  if (protocol === "http:" && !isLoopback) onWarning("the key travels unencrypted. Use an https base URL.");
}

function reportError(error: unknown): number {
  const aftermath = error instanceof CannotRunError ? aftermathLines(error) : [];
  console.error([printable(messageOf(error)), ...aftermath].join("\n"));
  return 2;
}

async function dispatch(args: string[]): Promise<number> {
  const parsed = readArguments(args, contractModel());
  if (!parsed) return 0;
  const { command, options, apiKeyFile, profileFile, learnFile } = parsed;
  const model = learnFile ? contractModel() : await loadModel(undefined, profileFile);
  if (command === "list") return list(model, options);

  if (apiKeyFile !== undefined) options.apiKey = await readSecretFile(apiKeyFile, "--api-key-file");
  warnOfPlainHttp(options);
  const signal = catchSignals(() =>
    console.error("Quit before the cleanup ended. Run again with --cleanup."),
  );
  signal.addEventListener("abort", () => {
    showProgress("");
    console.error("Stopping, and removing what the run created.");
  });
  const check = command === "cleanup" ? cleanUp : run;
  const action = learnFile ? learnInto(learnFile) : check;
  const given = { ...options, signal, onWarning };
  const exitCode = await withMockIfAsked(model, given, action).catch(reportError);
  return exitCodeAfter(signal) ?? exitCode;
}

/** Runs the command, and returns its exit code. */
export const main = (args: string[]): Promise<number> => dispatch(args).catch(reportError);

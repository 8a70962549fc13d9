import { contractModel } from "@threat-intel/model/contract";
import { messageOf } from "@threat-intel/node-io/errors";
import { readSecretFile } from "@threat-intel/node-io/files";
import { printable } from "@threat-intel/node-io/terminal";
import { inputNames } from "../discovery/inputs.ts";
import { CannotRunError } from "../errors.ts";
import type { ConformanceOptions } from "../options.ts";
import { leftoverLines } from "../reports/wording.ts";
import { loadModel } from "../session/load-model.ts";
import { liveTarget } from "../session/target.ts";
import { readArguments } from "./arguments.ts";
import { cleanUp, learnInto, list, run } from "./commands.ts";
import { watchSignals } from "./signals.ts";

const onWarning = (message: string): void => console.error(`Warning: ${message}`);

function warnOfPlainHttp(options: ConformanceOptions): void {
  if (options.mock) return;
  const { protocol, hostname } = new URL(liveTarget(options).baseUrl);
  const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
  if (protocol === "http:" && !isLoopback) onWarning("the key travels unencrypted. Use an https base URL.");
}

function reportError(error: unknown): number {
  const leftovers = error instanceof CannotRunError ? error.leftovers : [];
  console.error([printable(messageOf(error)), ...leftoverLines(leftovers)].join("\n"));
  return 2;
}

async function dispatch(args: string[]): Promise<number> {
  const given = readArguments(args, inputNames(contractModel()));
  if (!given) return 0;
  const { command, options, apiKeyFile, profileFile, learnFile } = given;
  const model = learnFile ? contractModel() : await loadModel(undefined, profileFile);
  if (command === "list") return list(model, options);

  if (apiKeyFile !== undefined) options.apiKey = await readSecretFile(apiKeyFile, "--api-key-file");
  warnOfPlainHttp(options);
  const interruption = watchSignals();
  const check = command === "cleanup" ? cleanUp : run;
  const action = learnFile ? learnInto(learnFile) : check;
  const exitCode = await action(model, { ...options, signal: interruption.signal, onWarning }).catch(
    reportError,
  );
  return interruption.exitCode ?? exitCode;
}

/** Runs the command, and returns its exit code. */
export const main = (args: string[]): Promise<number> => dispatch(args).catch(reportError);

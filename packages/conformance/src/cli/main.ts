import { contractModel } from "@threat-intel/model/contract";
import { messageOf } from "@threat-intel/node-io/errors";
import { readSecretFile } from "@threat-intel/node-io/files";
import { isUnencrypted } from "@threat-intel/node-io/http-client";
import { catchSignals, exitCodeAfter } from "@threat-intel/node-io/signals";
import { printable } from "@threat-intel/node-io/terminal";
import { CannotRunError } from "../errors.ts";
import { aftermathLines } from "../reports/wording.ts";
import { withMockIfAsked } from "../run/embedded-mock.ts";
import { loadModel } from "../session/load-model.ts";
import { baseUrlOf, targetFrom } from "../session/target.ts";
import { readArguments } from "./arguments.ts";
import { cleanUp, judgeRecording, learnInto, list, listen, run, showProgress } from "./commands.ts";

const onWarning = (message: string): void => console.error(`Warning: ${message}`);

function warnIfUnencrypted(baseUrl: string): void {
  if (isUnencrypted(new URL(baseUrl))) onWarning("the key travels unencrypted. Use an https base URL.");
}

function reportError(error: unknown): number {
  const aftermath = error instanceof CannotRunError ? aftermathLines(error) : [];
  console.error([printable(messageOf(error)), ...aftermath].join("\n"));
  return 2;
}

async function dispatch(args: string[]): Promise<number> {
  const flags = readArguments(args, contractModel());
  if (!flags) return 0;
  const { apiKeyFile, profile, learn, list: isListing, cleanup, listen: port, ...options } = flags;
  const model = learn ? contractModel() : await loadModel(undefined, profile);
  if (isListing) return list(model, options, options.har !== undefined || port !== undefined);
  if (options.har !== undefined) return judgeRecording(model, options, options.har);
  if (port !== undefined) {
    warnIfUnencrypted(baseUrlOf(options));
    return listen(model, { ...options, listen: port, signal: catchSignals(), onWarning });
  }

  if (apiKeyFile !== undefined) options.apiKey = await readSecretFile(apiKeyFile, "--api-key-file");
  if (!options.mock) warnIfUnencrypted(targetFrom(options).baseUrl);
  const signal = catchSignals(() =>
    console.error("Quit before the cleanup ended. Run again with --cleanup."),
  );
  signal.addEventListener("abort", () => {
    showProgress("");
    console.error("Stopping, and removing what the run created.");
  });
  const check = cleanup ? cleanUp : run;
  const action = learn ? learnInto(learn) : check;
  const given = { ...options, signal, onWarning };
  const exitCode = await withMockIfAsked(model, given, action).catch(reportError);
  return exitCodeAfter(signal) ?? exitCode;
}

/** Runs the command, and returns its exit code. */
export const main = (args: string[]): Promise<number> => dispatch(args).catch(reportError);

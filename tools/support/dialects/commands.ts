// The toolkit's commands, run in this process: starting three for each of 200 dialects would take most of the time.
import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { contractModel } from "@threat-intel/model/contract";
import { runProgram } from "../../../packages/cli/src/commands/program.ts";
import { Terminal } from "../../../packages/cli/src/output/terminal.ts";
import { learnToFile } from "../../../packages/conformance/src/learn/command.ts";
import type { ConformanceOptions } from "../../../packages/conformance/src/options.ts";

interface Target {
  url: string;
  apiKey: string;
}

const model = contractModel();

/** `threat-intel-conformance --learn FILE`. Returns what it prints. */
export const learnInto = (file: string, { url, apiKey }: Target, options: ConformanceOptions = {}) =>
  learnToFile(model, file, { baseUrl: url, apiKey, ...options }).then(({ summary }) => summary);

/** `threat-intel ARGS`. */
export async function runCommand(args: string[], { url, apiKey }: Target, profile?: string) {
  const env = { THREAT_INTEL_BASE_URL: url, THREAT_INTEL_API_KEY: apiKey, THREAT_INTEL_PROFILE: profile };
  const stream = new PassThrough();
  const output = text(stream);
  const code = await runProgram(args, { model, env, terminal: new Terminal(stream, stream, env) });
  stream.end();
  return { code, output: await output };
}

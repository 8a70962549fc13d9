import { parseArgs } from "node:util";
import { applyProfile, type Model, ProfileError } from "@threat-intel/model";
import { contractModel } from "@threat-intel/model/contract";
import { codeOf, InputError } from "@threat-intel/node-io/errors";
import { readBytes, readJsonFile } from "@threat-intel/node-io/files";
import { printable, shellQuoted } from "@threat-intel/node-io/terminal";
import manifest from "../package.json" with { type: "json" };
import { createApp } from "./app.ts";
import { listen } from "./http/server.ts";
import { MAX_PROFILE_BYTES, MAX_SCENARIO_BYTES } from "./limits.ts";
import { parseScenario } from "./scenario/parse.ts";

const HELP = `Usage: threat-intel-mock [options]

Serves a stateful mock of the Threat Intelligence and Watchlist Service.

  --port N         The port to listen on, or 0 for a free one (4010)
  --host HOST      The address to listen on (127.0.0.1)
  --api-key KEY    The key to accept (test-key). other-KEY opens a second workspace
  --scenario FILE  The account's data, quotas and faults, as JSON or YAML
  --profile FILE   Speak as the server that this profile describes
  --quiet          Do not log a line for each request
  --version        Print the version
  --help           Print this text`;

const FLAGS = {
  port: { type: "string", default: "4010" },
  host: { type: "string" },
  "api-key": { type: "string" },
  scenario: { type: "string" },
  profile: { type: "string" },
  quiet: { type: "boolean" },
  version: { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;

function readFlags() {
  try {
    return parseArgs({ options: FLAGS }).values;
  } catch (error) {
    // A stray argument may be a key, so it is not quoted.
    if (codeOf(error).endsWith("POSITIONAL"))
      throw new InputError("Each argument must follow a flag. See --help.");
    const [firstSentence] = (error as Error).message.split(/\.?\n|\. /);
    throw new InputError(`${firstSentence}. See --help.`);
  }
}

async function readScenario(file: string): Promise<unknown> {
  const sizeRemedy = 'For long lists, use "records".';
  return parseScenario(await readBytes(file, { maxBytes: MAX_SCENARIO_BYTES, sizeRemedy }));
}

async function modelWithProfile(file: string | undefined): Promise<Model> {
  const profile = file === undefined ? undefined : await readJsonFile(file, { maxBytes: MAX_PROFILE_BYTES });
  return applyProfile(contractModel(), profile);
}

const banner = (url: string, apiKey: string): string => `Mock listening on ${url}
  API key:   ${apiKey}
  Reference: ${url}/docs
  Try:       curl -H ${shellQuoted(`Authorization: Bearer ${apiKey}`)} ${shellQuoted(`${url}/api/v1/watchlists`)}`;

async function main(): Promise<void> {
  const flags = readFlags();
  if (flags.help) return console.log(HELP);
  if (flags.version) return console.log(manifest.version);

  const app = createApp(await modelWithProfile(flags.profile), {
    apiKey: flags["api-key"],
    scenario: flags.scenario === undefined ? undefined : await readScenario(flags.scenario),
    host: flags.host,
    log: flags.quiet ? undefined : console.log,
  });
  const { url, close } = await listen(app, /^\d+$/.test(flags.port) ? Number(flags.port) : Number.NaN);
  // As the first process of a container, Node ignores a signal that has no listener.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, close);
  // The mock goes on serving when the reader of its log has gone.
  process.stdout.on("error", () => {});
  console.log(banner(url, app.apiKey));
}

main().catch((error: unknown) => {
  const isBadInput = error instanceof InputError || error instanceof ProfileError;
  console.error(isBadInput ? `threat-intel-mock: ${printable(error.message)}` : error);
  process.exitCode = 2;
});

import { applyProfile, type Model, ProfileError } from "@threat-intel/model";
import { contractModel } from "@threat-intel/model/contract";
import { InputError } from "@threat-intel/node-io/errors";
import { readBytes, readJsonFile } from "@threat-intel/node-io/files";
import { parseFlags } from "@threat-intel/node-io/flags";
import { printable, shellQuoted } from "@threat-intel/node-io/terminal";
import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { MAX_PROFILE_BYTES, MAX_SCENARIO_BYTES } from "./limits.ts";
import { parseScenario } from "./scenario/parse.ts";
import { createApp } from "./server/app.ts";
import { listen } from "./server/server.ts";

interface Flags {
  port: string;
  host?: string;
  apiKey?: string;
  scenario?: string;
  profile?: string;
  quiet?: boolean;
}

const command = new Command("threat-intel-mock")
  .description("Serves a stateful mock of the Threat Intelligence and Watchlist Service.")
  .option("--port <n>", "The port to listen on, or 0 for a free one", "4010")
  .option("--host <host>", "The address to listen on (default: 127.0.0.1)")
  .option("--api-key <key>", "The key to accept (default: test-key). other-KEY opens a second workspace")
  .option("--scenario <file>", "The account's data, quotas and faults, as JSON or YAML")
  .option("--profile <file>", "Speak as the server that this profile describes")
  .option("--quiet", "Do not log a line for each request")
  .helpOption("-h, --help", "Show this help")
  .version(manifest.version, "--version", "Show the version");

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
  const flags = parseFlags<Flags>(command, process.argv.slice(2));
  if (!flags) return;

  const app = createApp(await modelWithProfile(flags.profile), {
    apiKey: flags.apiKey,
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

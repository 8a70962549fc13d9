import { createReadStream } from "node:fs";
import { parseArgs } from "node:util";
import manifest from "../package.json" with { type: "json" };
import { App } from "./app.ts";
import { MAX_SCENARIO_BYTES, MEBIBYTE } from "./limits.ts";
import { SetupError } from "./scenario.ts";
import { parseScenario } from "./scenario-file.ts";
import { listen } from "./server.ts";
import { printable, shellQuoted } from "./text.ts";

const HELP = `Usage: threat-intel-mock [options]

Serves a stateful mock of the Threat Intelligence and Watchlist Service.

  --port N         The port to listen on, or 0 for a free one (4010)
  --host HOST      The address to listen on (127.0.0.1)
  --api-key KEY    The one key that the mock accepts (test-key)
  --scenario FILE  The account's data, quotas and faults, as JSON or YAML
  --quiet          Do not log a line for each request
  --version        Print the version
  --help           Print this text`;

function readFlags() {
  const [text, flag] = [{ type: "string" }, { type: "boolean" }] as const;
  const options = { port: text, host: text, "api-key": text, scenario: text, quiet: flag, version: flag };
  try {
    return parseArgs({ options: { ...options, help: { ...flag, short: "h" } } }).values;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // A stray argument may be a key, so it is not quoted.
    const cause = code?.endsWith("POSITIONAL")
      ? "Each argument must follow a flag"
      : message.split(/\.?\n|\. /)[0];
    throw new SetupError(`${cause}. See --help.`);
  }
}

async function readScenario(file: string): Promise<unknown> {
  const chunks: Buffer[] = await createReadStream(file, { end: MAX_SCENARIO_BYTES })
    .toArray()
    .catch(({ code }: NodeJS.ErrnoException) => {
      const cause = { ENOENT: "there is no such file", EISDIR: "it is a folder" }[String(code)] ?? code;
      throw new SetupError(
        `Cannot read the scenario "${file}": ${cause}. Give --scenario a JSON or YAML file.`,
      );
    });
  const bytes = Buffer.concat(chunks);
  if (bytes.length > MAX_SCENARIO_BYTES)
    throw new SetupError(
      `scenario is over ${MAX_SCENARIO_BYTES / MEBIBYTE} MiB. For long lists, use "records".`,
    );
  return parseScenario(bytes);
}

async function main(): Promise<void> {
  const { port = "4010", host, "api-key": apiKey, scenario: file, quiet, help, version } = readFlags();
  if (help || version) return console.log(help ? HELP : manifest.version);
  const scenario = file === undefined ? undefined : await readScenario(file);
  const app = new App({ apiKey, scenario, host, log: quiet ? undefined : console.log });
  const { url, close } = await listen(app, /^\d+$/.test(port) ? Number(port) : Number.NaN);
  // As the first process of a container, Node ignores a signal that has no listener.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, close);
  // The mock goes on serving when the reader of its log has gone.
  process.stdout.on("error", () => {});
  console.log(`Mock listening on ${url}
  API key:   ${app.apiKey}
  Reference: ${url}/docs
  Try:       curl -H ${shellQuoted(`Authorization: Bearer ${app.apiKey}`)} ${shellQuoted(`${url}/api/v1/watchlists`)}`);
}

main().catch((error: unknown) => {
  console.error(error instanceof SetupError ? `threat-intel-mock: ${printable(error.message)}` : error);
  process.exitCode = 2;
});

import { parseArgs } from "node:util";
import { CannotRunError, messageOf } from "./errors.ts";
import type { ConformanceOptions } from "./options.ts";
import { flagName, inputNames } from "./readings.ts";

export const usage = `Checks a server against the Threat Intelligence and Watchlist Service's specification.

Usage: threat-intel-conformance (--mock | --base-url URL) [options]

Target
  --mock                 An embedded mock, with every check on
  --base-url URL         A server (or THREAT_INTEL_BASE_URL). The key is THREAT_INTEL_API_KEY

Writes (none by default)
  --allow-writes         Create, update and delete, in a group of the suite's own
  --exhaust-quota        Also fill each quota for a moment
  --max-creates N        The most creates of a kind to fill its quota (200)
  --cleanup              Only remove what a killed run left

Checks
  --list                 List the checks, and run none
  --only PATTERN         Run only these, such as paging, listCves or 'auth/*Entry'. Repeatable
  --skip PATTERN         Leave these out. Repeatable
  --known-failures FILE  Let the listed failures pass, and fail if one no longer fails

Inputs (found in the account by default), each with a value
  ${inputNames.map((name) => `--${flagName(name)}`).join(" ")}

Limits
  --max-pages N          Pages in one walk (25)
  --concurrency N        Requests at once (8)
  --timeout SECONDS      For one request (20)
  --max-time SECONDS     For the whole run (1800)

Reports
  --json FILE  --junit FILE  --html FILE
  --observe FILE         An OpenAPI Overlay of the fields seen where the contract shows none

Exit codes: 0 no MUST failed, 1 a MUST failed, 2 it could not run.`;

const [toggle, text, list] = [
  { type: "boolean" },
  { type: "string" },
  { type: "string", multiple: true },
] as const;

const flags = {
  mock: toggle,
  "base-url": text,
  "allow-writes": toggle,
  "exhaust-quota": toggle,
  "max-creates": text,
  cleanup: toggle,
  list: toggle,
  only: list,
  skip: list,
  "known-failures": text,
  "max-pages": text,
  concurrency: text,
  timeout: text,
  "max-time": text,
  json: text,
  junit: text,
  html: text,
  observe: text,
  help: { type: "boolean", short: "h" },
  version: toggle,
} as const;

function parse(args: string[]) {
  const inputFlags: object = Object.fromEntries(inputNames.map((name) => [flagName(name), text]));
  try {
    return parseArgs({ args, options: { ...inputFlags, ...flags } }).values;
  } catch (error) {
    // A stray argument is not repeated: it may be the key.
    const [cause = ""] = messageOf(error).split(/\.\s|\n/);
    if (cause.includes("'--api-key'"))
      throw new CannotRunError(
        "The key is not an argument, which others could see. Set THREAT_INTEL_API_KEY.",
      );
    throw new CannotRunError(
      `${cause.replace(/^Unexpected argument.*/, "An argument has no flag before it")}. Run with --help.`,
    );
  }
}

export function readArguments(args: string[]): { command: string; options: ConformanceOptions } {
  const values = parse(args);
  const number = (value?: string): number | undefined => (value === undefined ? undefined : Number(value));
  const milliseconds = (value?: string): number | undefined =>
    value === undefined ? undefined : Math.ceil(Number(value) * 1000);
  const patterns = (given?: string[]): string[] | undefined =>
    given?.flatMap((each) => each.split(",")).map((each) => each.trim());
  const given: Record<string, unknown> = values;
  const inputs = inputNames.flatMap((name) =>
    flagName(name) in given && !(flagName(name) in flags) ? [[name, given[flagName(name)]]] : [],
  );
  return {
    command: (["help", "version", "list", "cleanup"] as const).find((name) => values[name]) ?? "run",
    options: {
      mock: values.mock,
      baseUrl: values["base-url"],
      allowWrites: values["allow-writes"],
      exhaustQuota: values["exhaust-quota"],
      maxCreates: number(values["max-creates"]),
      maxPages: number(values["max-pages"]),
      concurrency: number(values.concurrency),
      timeoutMs: milliseconds(values.timeout),
      maxTimeMs: milliseconds(values["max-time"]),
      only: patterns(values.only),
      skip: patterns(values.skip),
      inputs: Object.fromEntries(inputs),
      knownFailures: values["known-failures"],
      json: values.json,
      junit: values.junit,
      html: values.html,
      observe: values.observe,
    },
  };
}

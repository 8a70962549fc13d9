import type { Model } from "@threat-intel/model";
import { parseFlags } from "@threat-intel/node-io/flags";
import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { flagName } from "../discovery/inputs.ts";
import { CannotRunError } from "../errors.ts";
import type { ConformanceOptions } from "../options.ts";
import { addLimitsAndInputs } from "./limits-and-inputs.ts";

const FILES_TO_READ = ["har", "apiKeyFile", "profile", "knownFailures", "baseline", "learn"];
/** `--learn` runs no checks, and its profile is the file that it names. */
const NOT_WITH_LEARN =
  /^(har|listen|profile|cleanup|list|only|skip|knownFailures|exhaustQuota|badInput|json|junit|html|baseline|failOnDrift|observe)$/;

/** `--har` and `--listen` send no requests of their own, and need no key. */
const WITH_TRAFFIC =
  /^(har|listen|baseUrl|profile|list|only|skip|knownFailures|json|junit|html|baseline|failOnDrift)$/;

const HELP_FOOTER = `
To check isolation, put a key of another workspace in THREAT_INTEL_OTHER_API_KEY.

Examples:
  threat-intel-conformance --base-url https://ti.example --html report.html
  threat-intel-conformance --har session.har
  threat-intel-conformance --learn profile.json --allow-writes
  threat-intel-conformance --baseline last-night.json --fail-on-drift --json tonight.json

A MUST is a rule that the specification states. Other differences only warn.
Exit codes: 0 no MUST failed, 1 a MUST failed, 2 it could not run or was cut short.`;

/** Most flags have the name of their option. */
interface Flags extends Omit<ConformanceOptions, "profile"> {
  apiKeyFile?: string;
  profile?: string;
  learn?: string;
  listen?: number;
  list?: boolean;
  cleanup?: boolean;
}

const patterns = (given: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...given.split(",").map((pattern) => pattern.trim()),
];

const port = (given: string): number => (/^\d+$/.test(given) ? Number(given) : Number.NaN);

const createCommand = (): Command =>
  new Command("threat-intel-conformance")
    .description("Checks a server against the Threat Intelligence and Watchlist Service's specification.")
    .usage("(--mock | --base-url <url> | --har <file>) [options]")
    .optionsGroup("Target:")
    .option("--mock", "An embedded mock, with every check on")
    .option("--base-url <url>", "A server (or THREAT_INTEL_BASE_URL)")
    .option("--api-key-file <file>", "Read the key from a file (or set THREAT_INTEL_API_KEY)")
    .option("--profile <file>", "The server's profile (or THREAT_INTEL_PROFILE)")
    .optionsGroup("Judging your own traffic (it sends nothing, and needs no key):")
    .option("--har <file>", "Judge a recording")
    .option("--listen <port>", "Be a validating proxy for --base-url, on 127.0.0.1, until Ctrl-C", port)
    .optionsGroup("More checks (by default it only reads):")
    .option("--allow-writes", "Create, update and delete, in groups of the suite's own")
    .option("--exhaust-quota", "Also fill each quota for a moment")
    .option("--max-creates <n>", "The most creates of one kind to fill its quota (200)", Number)
    .option("--bad-input", "Send what a careless client would. Bad bodies need --allow-writes")
    .optionsGroup("Instead of running checks:")
    .option("--list", "List the checks")
    .option("--learn <file>", "Write or add to the server's profile. With --allow-writes, try request bodies")
    .option("--cleanup", "Remove what a killed run left")
    .optionsGroup("Choosing checks:")
    .option("--only <pattern>", "Run only these, such as paging or 'auth/*Entry'. Repeatable", patterns)
    .option("--skip <pattern>", "Leave these out. Repeatable", patterns)
    .option("--known-failures <file>", "Let the listed failures pass, and fail if one now passes")
    .optionsGroup("Reports:")
    .option("--json <file>", "For programs, and as a later baseline")
    .option("--junit <file>", "For a CI system")
    .option("--html <file>", "For people")
    .option("--baseline <file>", "Say what has changed since this earlier JSON report")
    .option("--fail-on-drift", "Fail if a field of the baseline is lost or has another type")
    .option("--observe <file>", "An OpenAPI Overlay of the fields seen where the contract shows none")
    .optionsGroup("Options:")
    .helpOption("-h, --help", "Show this help")
    .version(manifest.version, "--version", "Show the version")
    .addHelpText("after", HELP_FOOTER);

function refuseWithTraffic(flags: Flags): void {
  const [mode, other] = (["har", "listen"] as const).filter((name) => flags[name] !== undefined);
  const unused = mode && (other ?? Object.keys(flags).find((name) => !WITH_TRAFFIC.test(name)));
  if (unused)
    throw new CannotRunError(`--${flagName(unused)} does not go with --${mode}. Leave one of them out.`);
}

/** Undefined if the help or the version was asked for, and has been printed. */
export function readArguments(args: string[], model: Model): Flags | undefined {
  if (args.some((arg) => /^--api-key(=|$)/.test(arg))) {
    throw new CannotRunError(
      "The key is not an argument, which others could see. Set THREAT_INTEL_API_KEY, or pass --api-key-file FILE.",
    );
  }
  const command = createCommand();
  const limitsAndInputs = addLimitsAndInputs(command, model);
  const flags = parseFlags<Flags>(command, args);
  if (!flags) return undefined;

  const empty = FILES_TO_READ.find((name) => command.getOptionValue(name)?.trim() === "");
  if (empty) throw new CannotRunError(`--${flagName(empty)} needs a file. Name one, or leave the flag out.`);
  const unused = flags.learn && Object.keys(flags).find((name) => NOT_WITH_LEARN.test(name));
  if (unused) throw new CannotRunError(`--${flagName(unused)} does not go with --learn. Run it on its own.`);
  refuseWithTraffic(flags);
  return { ...flags, ...limitsAndInputs(), profile: flags.profile };
}

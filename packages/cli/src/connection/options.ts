import { type Command, Option } from "commander";
import { rateOption, wholeNumberOption } from "../flags.ts";

export interface ServiceFlags {
  baseUrl?: string;
  apiKey?: string;
  apiKeyFile?: string;
}

export interface ConnectionFlags extends ServiceFlags {
  profile?: string;
  timeoutMs?: number;
  retries?: number;
  maxRate?: number;
}

function withOptions(command: Command, options: Option[]): Command {
  for (const option of options) command.addOption(option.helpGroup("Connection:"));
  return command;
}

/** Adds the flags that `findService` reads. */
export const withServiceOptions = (command: Command): Command =>
  withOptions(command, [
    new Option("--base-url <url>", "The service's address (default: THREAT_INTEL_BASE_URL)"),
    new Option("--api-key <key>", "The API key (default: THREAT_INTEL_API_KEY). Other users can see a flag"),
    new Option("--api-key-file <file>", "Read the API key from this file").conflicts("apiKey"),
  ]);

/** Adds the flags that `connect` reads. Call it after the command's own, so that its help shows those first. */
export const withConnectionOptions = (command: Command): Command =>
  withOptions(withServiceOptions(command), [
    new Option("--profile <file>", "The server's profile (default: THREAT_INTEL_PROFILE)"),
    wholeNumberOption("--timeout-ms <n>", "The time allowed for each attempt (default: 30000)", 1),
    wholeNumberOption("--retries <n>", "How often a failed read is retried (default: 2)"),
    rateOption("--max-rate <n>", "The most requests a second (default: slow down when refused)"),
  ]);

// Helpers for defining a command's flags. No message repeats a value, since a misplaced one may be an API key.
import { isDay } from "@threat-intel/model";
import { Command, Option } from "commander";
import { CannotRunError } from "./errors.ts";

/** An option whose value is a number, such as `wholeNumberOption("--limit <n>", "…")`. */
export function wholeNumberOption(flags: string, description: string, least = 0): Option {
  const option = new Option(flags, description);
  return option.argParser((text) => {
    if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
    const bound = least > 0 ? ` of ${least} or more` : "";
    throw new CannotRunError(`${option.long} takes a whole number${bound}, such as 10.`);
  });
}

/** An option whose value is a number above 0, which may have a fraction. */
export function rateOption(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.argParser((text) => {
    if (/^\d{0,9}\.?\d{1,9}$/.test(text) && Number(text) > 0) return Number(text);
    throw new CannotRunError(`${option.long} takes a number above 0, such as 10 or 0.5.`);
  });
}

/** An option whose value is a day, as YYYY-MM-DD. */
export function dayOption(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.argParser((text) => {
    if (isDay(text)) return text;
    throw new CannotRunError(`${option.long} takes a day as YYYY-MM-DD, such as 2025-01-31.`);
  });
}

/** An option that may be given several times. Its value is an array, or undefined. */
export const repeatableOption = (flags: string, description: string): Option =>
  new Option(flags, `${description} (repeatable)`).argParser((value, earlier: string[] = []) => [
    ...earlier,
    value,
  ]);

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

function readDuration(text: string): number {
  const [, count, unit = ""] = /^(\d{1,6}(?:\.\d+)?)([smhd])$/.exec(text) ?? [];
  const ms = Number(count) * (UNIT_MS[unit] ?? 0);
  if (ms > 0) return ms;
  throw new CannotRunError("--max-age takes a number and a unit, such as 90m, 26h or 8d.");
}

/** Its value is in milliseconds. */
export const maxAgeOption = (description: string): Option =>
  new Option("--max-age <age>", description).argParser(readDuration);

export class CliCommand extends Command {
  /** Adds the last section of the help. */
  examples(...lines: string[]): this {
    return this.addHelpText(
      "after",
      `\nExamples:${lines.map((line) => `\n  threat-intel ${line}`).join("")}`,
    );
  }
}

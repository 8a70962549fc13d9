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

export class CliCommand extends Command {
  /** Adds the last section of the help. */
  examples(...lines: string[]): this {
    return this.addHelpText(
      "after",
      `\nExamples:${lines.map((line) => `\n  threat-intel ${line}`).join("")}`,
    );
  }
}

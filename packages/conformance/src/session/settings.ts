// Checks the options once, and fills in their defaults.

import { type Model, mapValues } from "@threat-intel/model";
import { flagName, inputNames } from "../discovery/inputs.ts";
import { CannotRunError } from "../errors.ts";
import { LIMITS, type RunLimits, type RunPermissions, type Settings, type Target } from "../http/settings.ts";
import type { ConformanceOptions } from "../options.ts";
import { matcher, selector } from "../patterns.ts";

function limitsOf(options: ConformanceOptions): RunLimits {
  return mapValues(LIMITS, ({ flag, preset, most }, name) => {
    const value = options[name as keyof RunLimits] ?? preset;
    if (Number.isInteger(value) && value >= 1 && value <= most) return value;
    const range = name.endsWith("Ms")
      ? `a time above 0 and up to ${most / 1000} seconds`
      : `a whole number from 1 to ${most}`;
    throw new CannotRunError(`${flag} takes ${range}.`);
  }) as Record<keyof RunLimits, number>;
}

function maxRateOf({ maxRate }: ConformanceOptions): number | undefined {
  if (maxRate === undefined || maxRate > 0) return maxRate;
  throw new CannotRunError("--max-rate takes a number of requests a second, such as 10 or 0.5.");
}

/** The embedded mock can take anything, so there everything is on unless it is turned off. */
function permissionsOf({ mock = false, ...options }: ConformanceOptions): RunPermissions {
  const exhaustQuota = options.exhaustQuota ?? (mock && options.allowWrites !== false);
  return {
    allowWrites: exhaustQuota || (options.allowWrites ?? mock),
    exhaustQuota,
    badInput: options.badInput ?? mock,
  };
}

function inputsOf(model: Model, { inputs = {} }: ConformanceOptions): Record<string, string> {
  const names = inputNames(model);
  for (const [name, value] of Object.entries(inputs)) {
    if (!names.includes(name))
      throw new CannotRunError(`There is no input "${name}". Choose from: ${names.join(", ")}.`);
    if (!/^(?!\.\.?$)\P{C}+$/u.test(value)) {
      throw new CannotRunError(`--${flagName(name)} needs a value. Give one, or leave it out.`);
    }
  }
  return inputs;
}

export const settingsOf = (model: Model, options: ConformanceOptions): Omit<Settings, keyof Target> => ({
  ...limitsOf(options),
  ...permissionsOf(options),
  maxRate: maxRateOf(options),
  inputs: inputsOf(model, options),
  isSelected: selector(options),
  isSkipped: matcher(options.skip ?? []),
});

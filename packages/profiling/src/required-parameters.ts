// What to write for a query parameter that a server requires.
import type { ParameterValue } from "@threat-intel/model";
import { setting } from "./gap.ts";
import { wordsOf } from "./names/words.ts";

/** Undefined if its name does not say what it takes. */
export const usualParameterValue = (name: string): ParameterValue | undefined =>
  /^domain (entry )?id$/.test(wordsOf(name)) ? { idOf: "domain" } : undefined;

export function adviceForParameters(names: string[]): string {
  const values = Object.fromEntries(names.map((name) => [name, usualParameterValue(name) ?? "VALUE"]));
  return `Add ${setting("parameters", values)}, and set ${setting("version", 2)}`;
}

import type { Place, Role } from "@threat-intel/model";

/** Something that learning could not settle. It holds names, and never a value from the account. */
export interface Gap {
  /** Where in the profile the answer belongs. */
  place: Place;
  /** The role that no field was given, if that is the gap. */
  role?: Role;
  problem: string;
  remedy: string;
}

export const quotedList = (names: string[], conjunction = "and"): string =>
  names
    .map((name) => JSON.stringify(name))
    .join(", ")
    .replace(/, (?=[^,]*$)/, ` ${conjunction} `);

/** A key and its value, as they stand in a profile's file. */
export const setting = (key: string, value: unknown): string =>
  `"${key}": ${JSON.stringify(value, null, 1).replace(/\s*\n\s*/g, " ")}`;

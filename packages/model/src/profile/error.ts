import { nearestName } from "../spelling.ts";

/** The keys that lead to a place in a profile. */
export type Place = readonly (string | number)[];

/** A name from the file, cut short and with nothing in it that could steer a terminal. */
const quoted = (name: string): string => JSON.stringify(name.slice(0, 60).replace(/\p{C}/gu, "?"));

function describePlace(place: Place): string {
  const steps = place.map((key) => {
    if (typeof key === "number") return `[${key}]`;
    return /^[\w$]{1,60}$/.test(key) ? `.${key}` : `[${quoted(key)}]`;
  });
  return `profile${steps.join("")}`;
}

/** A profile has a mistake, or contradicts the specification. The message gives the place and the remedy. */
export class ProfileError extends Error {
  override readonly name = "ProfileError";
  readonly place: Place;

  constructor(place: Place, problem: string) {
    super(`${describePlace(place)} ${problem}`);
    this.place = place;
  }
}

export const unknownName = (place: Place, name: string, known: readonly string[]): ProfileError =>
  new ProfileError([...place, name], `is unknown. Did you mean "${nearestName(name, known)}"?`);

export const contradiction = (place: Place, fact: string): ProfileError =>
  new ProfileError(place, `contradicts the specification, which states ${fact}. Remove it.`);

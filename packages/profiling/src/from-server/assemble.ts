// Puts findings together into a profile that the toolkit accepts.
import {
  type Difference,
  isObject,
  mergeProfiles,
  type Place,
  type Profile,
  valueAt,
  withValueAt,
} from "@threat-intel/model";
import type { Gap } from "../gap.ts";

const stepsOf = (place: Place): string[] => place.map(String);

/** What the server does there breaks the specification, so it was left out. */
export const contradictionGap = (place: Place): Gap => ({
  place: place.slice(0, 2),
  problem: `What the server does for "${place.at(-1)}" contradicts the specification, so a profile cannot say it.`,
  remedy: "Run the suite for the details, and report them to the provider.",
});

/** The file already answers it. A gap about a whole section is never answered: it says what was not seen. */
function isAnswered({ place, role }: Gap, existing: Profile | undefined, merged: Profile): boolean {
  const fields = Object.values(merged.operations?.[`${place[1]}`]?.fields ?? {});
  if (role) return fields.some((field) => field.role === role);
  const answer = place.length > 2 ? valueAt(existing, stepsOf(place)) : undefined;
  if (!isObject(answer) || place.at(-1) === "update") return answer !== undefined;
  return Object.keys(answer).length > 0 && !answer.unproven;
}

/** Gives each gap a section in the file, so that there is a line to edit. */
function withSectionFor(profile: Profile, { place }: Gap): Profile {
  const section = stepsOf(place.slice(0, 2));
  return valueAt(profile, section) ? profile : (withValueAt(profile, section, {}) as Profile);
}

export interface Assembly {
  profile: Profile;
  gaps: Gap[];
  differences: Difference[];
}

export function assemble(existing: Profile | undefined, found: Profile, allGaps: Gap[]): Assembly {
  const { profile, differences } = mergeProfiles(existing, found);
  const gaps = allGaps.filter((gap) => !isAnswered(gap, existing, profile));
  // What was only a default does not dispute the user's answer.
  const isAtGap = ({ place }: Difference): boolean => allGaps.some((gap) => `${gap.place}` === `${place}`);
  const disputed = differences.filter((difference) => !isAtGap(difference));
  return { profile: gaps.reduce(withSectionFor, profile), gaps, differences: disputed };
}

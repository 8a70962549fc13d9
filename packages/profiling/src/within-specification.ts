// Makes findings into a profile that the toolkit accepts.
import {
  applyProfile,
  isObject,
  type Model,
  type Place,
  type Profile,
  ProfileError,
  valueAt,
  withNeededVersion,
  withValueAt,
} from "@threat-intel/model";

/** An empty `update` says that it is as the contract has it, and not as the create is. A field may be empty too. */
const mayBeEmpty = (place: Place): boolean => place.at(-1) === "update" || place[2] === "fields";

function withoutEmptyParts(value: unknown, place: Place = []): unknown {
  if (!isObject(value)) return value;
  const members = Object.entries(value)
    .map(([key, member]) => [key, withoutEmptyParts(member, [...place, key])])
    .filter(([, member]) => member !== undefined);
  return members.length > 0 || mayBeEmpty(place) ? Object.fromEntries(members) : undefined;
}

/** Leaves out each finding that contradicts the specification: there the server is at fault, not the contract. */
export function withinSpecification(model: Model, findings: Profile): { profile: Profile; leftOut: Place[] } {
  const leftOut: Place[] = [];
  for (let profile = findings; ; ) {
    profile = withNeededVersion(withoutEmptyParts(profile) as Profile);
    try {
      applyProfile(model, profile);
      return { profile, leftOut };
    } catch (error) {
      if (!(error instanceof ProfileError)) throw error;
      const place = error.place.slice(0, error.place[2] === "fields" ? 4 : 3).map(String);
      if (valueAt(profile, place) === undefined) throw error;
      profile = withValueAt(profile, place, undefined) as Profile;
      leftOut.push(place);
    }
  }
}

// Adds new findings to a profile that a user may have edited.

import { valueAt } from "../field-path.ts";
import { isObject, type JsonObject, mapValues, ownValue } from "../json.ts";
import type { Profile } from "../profile-format.ts";
import type { Place } from "./error.ts";
import { withNeededVersion } from "./version.ts";

/** A place where the existing profile, which was kept, disagrees with what was found. */
export interface Difference {
  place: Place;
  found: unknown;
}

/** The parts of these make sense only together, so they are kept or added whole. */
const WHOLE_VALUES = ["paging", "dates", "create", "update", "groupUpdate"];

const isWhole = (place: Place): boolean => place.length <= 3 && WHOLE_VALUES.includes(`${place.at(-1)}`);
const isUnproven = (value: unknown): boolean => isObject(value) && value.unproven === true;

/** Whether `kept` says all that `found` does. A list of types may say more. */
function covers(kept: unknown, found: unknown): boolean {
  if (Array.isArray(kept) || Array.isArray(found)) {
    return [found].flat().every((item) => [kept].flat().includes(item));
  }
  if (!isObject(kept) || !isObject(found)) return kept === found;
  return Object.entries(found).every(([key, value]) => covers(ownValue(kept, key), value));
}

const identifiesRecords = (fields: JsonObject): boolean =>
  Object.values(fields).some((field) => isObject(field) && field.identifies);

/** Marks add up to one identity, so a second one would change what the first means. */
const withoutIdentity = (fields: JsonObject): JsonObject =>
  mapValues(fields as Record<string, JsonObject>, ({ identifies: _, ...field }) => field);

function merge(kept: unknown, found: unknown, place: Place, differences: Difference[]): unknown {
  if (kept === undefined || found === undefined) return kept ?? found;
  // Even unproven paging is better than none that was found.
  if (isUnproven(kept) && (!isUnproven(found) || valueAt(kept, "style") === "none")) return found;
  if (isUnproven(found)) return kept;
  if (!isObject(kept) || !isObject(found) || isWhole(place)) {
    if (place.at(-1) !== "note" && !covers(kept, found)) differences.push({ place, found });
    return kept;
  }
  const isFields = place.length === 3 && place[2] === "fields";
  const added = isFields && identifiesRecords(kept) ? withoutIdentity(found) : found;
  return mapValues({ ...kept, ...added }, (_, key) =>
    merge(ownValue(kept, key), ownValue(added, key), [...place, key], differences),
  );
}

/**
 * Everything that `existing` says stays, since any of it may be a user's edit, and `found` fills in the rest.
 * Only paging that is marked `unproven` gives way.
 */
export function mergeProfiles(
  existing: Profile | undefined,
  found: Profile,
): { profile: Profile; differences: Difference[] } {
  const differences: Difference[] = [];
  const merged = merge(existing, { ...found, version: existing?.version ?? 1 }, [], differences) as Profile;
  return { profile: withNeededVersion(merged), differences };
}

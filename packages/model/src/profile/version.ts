// A profile has the lowest version that can say what it says, so that earlier releases read as many as they can.
import type { Profile, Role } from "../profile-format.ts";
import type { Place } from "./error.ts";

export const LATEST_VERSION = 2;

const LATER_ROLES: (Role | undefined)[] = ["device", "malware", "source", "state"];

/** The first place that version 1 cannot express. */
export function laterFeatureIn({ operations = {} }: Profile): Place | undefined {
  for (const [id, operation] of Object.entries(operations)) {
    if (operation?.parameters) return ["operations", id, "parameters"];
    for (const [path, field] of Object.entries(operation?.fields ?? {})) {
      const key = LATER_ROLES.includes(field?.role) ? "role" : field?.severities && "severities";
      if (key) return ["operations", id, "fields", path, key];
    }
  }
  return undefined;
}

export const withNeededVersion = (profile: Profile): Profile =>
  laterFeatureIn(profile) ? { ...profile, version: LATEST_VERSION } : profile;

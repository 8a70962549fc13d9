// Describes an operation's records: their fields, roles, identity and secrets.
import {
  type FieldProfile,
  listsCredentials,
  type Operation,
  ownValue,
  type Role,
} from "@threat-intel/model";
import { type Gap, quotedList, setting } from "../gap.ts";
import { columnsOf, differentRecords, type Sample } from "./column.ts";
import type { InferenceContext } from "./context.ts";
import { findIdentity } from "./identity.ts";
import { type Fields, inferFields } from "./infer.ts";
import { findRoles, type Roles } from "./roles.ts";
import { findSecrets } from "./secrets.ts";

/** The roles that findings and their correlation need, by the name of the record's schema. */
const NEEDED_ROLES: Record<string, Role[]> = {
  Credential: ["account", "password"],
  LeakedDocument: ["fileName"],
  Host: ["host"],
  Port: ["host", "port"],
  RansomGroup: ["ransomwareGroup"],
  RansomVictim: ["victim", "victimSite", "ransomwareGroup"],
};

/** Marks a credential's unexplained text as secret, and returns the paths that are so only by default. */
function markSecrets(fields: Fields, { contested }: Roles, { credentials }: InferenceContext): string[] {
  const { roles, rivals } = findSecrets(fields, credentials);
  for (const [path, role] of roles) mark(fields, path, { role });
  if (rivals.length > 0) contested.set("password", rivals);
  return [...roles.keys()].filter((path) => roles.get(path) === "secret");
}

function mark(fields: Fields, path: string, marks: FieldProfile): void {
  Object.assign(ownValue(fields, path) ?? {}, marks);
}

function roleGaps({ id, success }: Operation, fields: Fields, { contested }: Roles): Gap[] {
  const given = Object.values(fields).map(({ role }) => role);
  const missing = (NEEDED_ROLES[success.recordName ?? ""] ?? []).filter((role) => !given.includes(role));
  return missing.map((role) => {
    const rivals = contested.get(role);
    return {
      place: ["operations", id, "fields", ...(rivals?.slice(0, 1) ?? [])],
      role,
      problem: rivals
        ? `${quotedList(rivals)} could each have the role "${role}".`
        : `No field seems to have the role "${role}".`,
      remedy: `Give ${setting("role", role)} to the field that has it.`,
    };
  });
}

export function describeRecords(sample: Sample, context: InferenceContext): { fields: Fields; gaps: Gap[] } {
  const { operation, volatile } = sample;
  const records = differentRecords(sample);
  const fields = inferFields(records, context.isData);
  if (!operation.category || Object.keys(fields).length === 0) return { fields, gaps: [] };

  const columns = columnsOf(fields, records);
  const roles = findRoles(columns, operation, context.groupNames);
  // The time of the read is not the record's date.
  for (const path of volatile) if (roles.byPath.get(path) === "date") roles.byPath.delete(path);
  for (const [path, role] of roles.byPath) mark(fields, path, { role });
  for (const path of volatile) mark(fields, path, { volatile: true });

  const secrets = listsCredentials(operation) ? markSecrets(fields, roles, context) : [];
  for (const path of findIdentity(columns, { ...sample, records })) mark(fields, path, { identifies: true });
  const secretGaps = secrets.map((path) => ({
    place: ["operations", operation.id, "fields", path, "role"],
    problem: `Nothing explains the text in "${path}", so it is treated as a secret.`,
    remedy: `If it is none, write ${setting("role", "none")}.`,
  }));
  return { fields, gaps: [...roleGaps(operation, fields, roles), ...secretGaps] };
}

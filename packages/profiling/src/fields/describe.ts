// Describes an operation's records: their fields, roles, identity and secrets.
import {
  type FieldProfile,
  listsCredentials,
  type Operation,
  ownValue,
  type Role,
} from "@threat-intel/model";
import { type Gap, quotedList, setting } from "../gap.ts";
import { isNamedLikeId } from "../names/ids.ts";
import { wordsOfPath } from "../names/words.ts";
import { type Column, columnsOf, differentRecords, pathsOf, type Sample } from "./column.ts";
import type { InferenceContext } from "./context.ts";
import { findIdentity } from "./identity.ts";
import { type Fields, inferFields } from "./infer.ts";
import { findRoles, type Roles } from "./roles.ts";
import { isUnexplainedText } from "./unexplained.ts";
import { lookLikeIds, lookLikePasswords, roleByValues } from "./value-patterns.ts";

/** The roles that findings and their correlation need, by the name of the record's schema. */
const NEEDED_ROLES: Record<string, Role[]> = {
  Credential: ["account", "password"],
  LeakedDocument: ["fileName"],
  Host: ["host"],
  Port: ["host", "port"],
  RansomGroup: ["ransomwareGroup"],
  RansomVictim: ["victim", "victimSite", "ransomwareGroup"],
};

/** One word with a digit or a symbol, such as a default password that many accounts share. */
const MAY_BE_A_PASSWORD = /^(?=.*[\d!@#$%*?])\S{6,40}$/;

/** A name like `source`, with a few values that many records share. */
const isLabel = ({ path, values, count }: Column): boolean =>
  /(^| )(source|type|kind|category|status|origin|breach|leak|malware|stealer|browser|os)( name)?$/.test(
    wordsOfPath(path),
  ) &&
  values.length > 0 &&
  values.length <= count / 3 &&
  !values.some((value) => MAY_BE_A_PASSWORD.test(`${value}`));

const isIdInNameOnly = ({ path, field, values }: Column): boolean =>
  !field.role && isNamedLikeId(path) && !lookLikeIds(values);

/** Marks a credential's unexplained text as secret, and returns the paths that are so only by default. */
function markSecrets(
  fields: Fields,
  columns: Column[],
  roles: Roles,
  { credentials }: InferenceContext,
): string[] {
  for (const { path } of columnsOf(fields, credentials).filter(isLabel)) {
    if (isUnexplainedText(path, fields)) mark(fields, path, { role: "none" });
  }
  const unexplained = Object.keys(fields).filter((path) => isUnexplainedText(path, fields));
  const falseIds = pathsOf(columns.filter(isIdInNameOnly));
  const passwords = columns.filter(
    ({ path, field, values, count }) =>
      unexplained.includes(path) &&
      !field.volatile &&
      !roleByValues(values) &&
      lookLikePasswords(values, count),
  );
  const hasPassword = [...roles.byPath.values()].includes("password");
  if (!hasPassword && passwords.length > 1) roles.contested.set("password", pathsOf(passwords));
  const password = !hasPassword && passwords.length === 1 ? passwords[0]?.path : undefined;
  const secrets = [...unexplained, ...falseIds].filter((path) => path !== password);
  if (password) mark(fields, password, { role: "password" });
  for (const path of secrets) mark(fields, path, { role: "secret" });
  return secrets;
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

  const secrets = listsCredentials(operation) ? markSecrets(fields, columns, roles, context) : [];
  for (const path of findIdentity(columns, { ...sample, records })) mark(fields, path, { identifies: true });
  const secretGaps = secrets.map((path) => ({
    place: ["operations", operation.id, "fields", path, "role"],
    problem: `Nothing explains the text in "${path}", so it is treated as a secret.`,
    remedy: `If it is none, write ${setting("role", "none")}.`,
  }));
  return { fields, gaps: [...roleGaps(operation, fields, roles), ...secretGaps] };
}

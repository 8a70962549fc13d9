// A record's fields, with their types and roles.
import {
  type FieldProfile,
  listsCredentials,
  type Operation,
  ownValue,
  type Role,
} from "@threat-intel/model";
import { isUnexplainedText } from "../../fields/unexplained.ts";
import { ownRole } from "../../names/roles.ts";
import type { Described } from "../document/described.ts";
import { isMarked, MAX_DEPTH, MAX_MEMBERS, type Member, mayBe, membersOf } from "../document/members.ts";
import { textOf } from "../document/resolver.ts";
import type { Shape } from "../document/shape.ts";
import { listed } from "../notes.ts";

const ROLE_OF_FORMAT: Record<string, Role> = {
  email: "account",
  uri: "url",
  url: "url",
  hostname: "host",
  ipv4: "ip",
  ipv6: "ip",
  date: "date",
  "date-time": "date",
};

function roleOf({ path, shape }: Member, operation: Operation): Role | undefined {
  const format = textOf(shape.keywords.format);
  if (format === "password") return "password";
  const role = ownRole(path, operation) ?? ownValue(ROLE_OF_FORMAT, format);
  if (mayBe(shape, "string")) return role;
  // In statistics, a number named `passwords` is a count.
  const isSecret = listsCredentials(operation) && (role === "password" || role === "secret");
  return mayBe(shape, "integer", "number") && (isSecret || role === "port" || role === "date")
    ? role
    : undefined;
}

/** A password or a URL is no object. NestJS calls it one if it may be null, and need not say that it may. */
function isTextAsObject({ path, shape }: Member, operation: Operation): boolean {
  const isBareObject = shape.types.includes("object") && shape.properties.size === 0 && !shape.values;
  return isBareObject && ["password", "url"].includes(ownRole(path, operation) ?? "");
}

function fieldOf(member: Member, operation: Operation): FieldProfile {
  const types = isTextAsObject(member, operation) ? [] : member.shape.types;
  const role = roleOf({ ...member, shape: { ...member.shape, types } }, operation);
  return {
    ...(types.length > 0 && { type: types.length === 1 ? types[0] : types }),
    ...((!member.isRequired || isMarked(member, "writeOnly")) && { optional: true }),
    ...(role && { role }),
  };
}

function markUnexplainedText({ note }: Described, fields: Record<string, FieldProfile>): void {
  const paths = Object.keys(fields).filter((path) => isUnexplainedText(path, fields));
  for (const path of paths) Object.assign(fields[path] ?? {}, { role: "secret" });
  if (paths.length === 0) return;
  const advice = 'If one is harmless, set its role to "none".';
  note(
    "assumption",
    `Text that nothing explains is treated as secret: ${listed(paths)}. ${advice}`,
    "fields",
    paths[0] ?? "",
  );
}

/** Those that the specification does not state. Undefined if there are none. */
export function importFields(described: Described, record: Shape): Record<string, FieldProfile> | undefined {
  const { operation, read, note } = described;
  const { all, isCutShort } = membersOf(record, read);
  if (isCutShort) note("gap", `Only ${MAX_MEMBERS} fields, ${MAX_DEPTH} levels deep, were read.`, "fields");
  if (all.length === 0) note("gap", "The document does not describe a record's fields.", "fields");

  const unstated = all.filter(({ path }) => !ownValue(operation.dialect.fields, path)?.isStated);
  const fields = Object.fromEntries(unstated.map((member) => [member.path, fieldOf(member, operation)]));
  if (listsCredentials(operation)) markUnexplainedText(described, fields);
  return unstated.length > 0 ? fields : undefined;
}

// Reads a record by what its fields hold, whatever the server calls them.
import {
  childPath,
  EACH_ITEM,
  isObject,
  type JsonObject,
  type Operation,
  type Role,
} from "@threat-intel/model";
import { usualRole } from "@threat-intel/profiling";
import { type FieldTree, fieldTree } from "../field-tree.ts";

export interface RoleReader {
  /** Every text and number that has the role: the shallowest fields first, then in order of their names. */
  values(record: unknown, role: Role): (string | number)[];
  first(record: unknown, role: Role): string | number | undefined;
  text(record: unknown, role: Role): string | undefined;
  /** The same values, each with the object that holds it: the record itself, or one nested in it. */
  fields(record: unknown, role: Role): RoleField[];
  /** Whether a field has the role but holds nothing: null, no text or no items. */
  isBlank(record: unknown, role: Role): boolean;
}

interface RoleField {
  value: string | number;
  owner: JsonObject;
}

interface Place {
  path: string;
  depth: number;
  role?: Role;
}

interface Found {
  fields: (Place & RoleField)[];
  blankRoles: Role[];
}

/** No role is looked for below this depth. */
const MAX_DEPTH = 6;

const isEmpty = (value: unknown): boolean =>
  value === null || value === "" || (Array.isArray(value) && value.length === 0);

function collect(value: unknown, owner: JsonObject, node: FieldTree<Place>, found: Found): void {
  const { path, depth, role } = node.facts;
  if (isEmpty(value)) {
    if (role) found.blankRoles.push(role);
  } else if (typeof value === "string" || typeof value === "number") {
    if (role) found.fields.push({ path, depth, role, value, owner });
  } else if (Array.isArray(value) && depth < MAX_DEPTH) {
    for (const item of value) collect(item, owner, node.child(EACH_ITEM), found);
  } else if (isObject(value) && depth < MAX_DEPTH) {
    for (const name of Object.keys(value)) collect(value[name], value, node.child(name), found);
  }
}

const byPlace = (a: Place, b: Place): number =>
  a.depth - b.depth || Number(a.path > b.path) - Number(a.path < b.path);

/** A role that the contract or the profile gives to a field is not looked for under the usual names. */
export function roleReader(operation: Operation): RoleReader {
  const { fields } = operation.dialect;
  const declaredRoles = new Set(Object.values(fields).map(({ role }) => role));
  const root = fieldTree<Place>(fields, { path: "", depth: 0 }, (step, parent, declared) => {
    const path = childPath(parent.path, step);
    const usual = usualRole(path, operation);
    const guessed = declaredRoles.has(usual) ? undefined : usual;
    const role = declared?.role ?? (step === EACH_ITEM ? parent.role : guessed);
    return { path, depth: parent.depth + 1, role };
  });

  // Callers ask for several roles of one record in a row.
  let last: { record: unknown; found: Found } | undefined;

  function foundIn(record: unknown): Found {
    if (!last || last.record !== record) {
      last = { record, found: { fields: [], blankRoles: [] } };
      collect(record, {}, root, last.found);
      last.found.fields.sort(byPlace);
    }
    return last.found;
  }

  const withRole: RoleReader["fields"] = (record, role) =>
    foundIn(record).fields.filter((field) => field.role === role);
  const first: RoleReader["first"] = (record, role) =>
    foundIn(record).fields.find((field) => field.role === role)?.value;
  return {
    values: (record, role) => withRole(record, role).map(({ value }) => value),
    first,
    text: (record, role) => first(record, role)?.toString(),
    fields: withRole,
    isBlank: (record, role) => foundIn(record).blankRoles.includes(role),
  };
}

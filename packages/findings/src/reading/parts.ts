// Finds the values of a record that have a role, and keeps together those that belong together.
//
// A part is the record, or an object in one of its lists. Any other nested object only continues the part around it,
// so `{ port, state: { state } }` is one part, and each item of `credentials` is another.
import {
  childPath,
  EACH_ITEM,
  type Field,
  isObject,
  type JsonObject,
  listsCredentials,
  type Operation,
  type Role,
} from "@threat-intel/model";
import {
  isAboutOthers,
  isAliasName,
  isPasswordHashName,
  isPlainName,
  ownRole,
  wordsOfPath,
} from "@threat-intel/profiling";
import { type FieldTree, fieldTree, type Step } from "../field-tree.ts";

/** Besides the roles: a password's hash, a group's other name, and text that is an account if it is an address. */
export type Meaning = Role | "hash" | "alias" | "possibleAccount";

interface Place {
  path: string;
  /** Those of its own name. */
  words: string;
  /** The number of names on its path. */
  depth: number;
  meaning?: Meaning | undefined;
  /** Its name leaves no doubt, as `url` does and `link` does not. */
  isPlain?: boolean;
  /** Its path goes through a list. */
  isListed?: boolean;
  severities?: Field["severities"];
}

export interface Value {
  place: Place;
  /** Empty if the field holds nothing. */
  text: string;
}

export interface Part {
  /** The object that it was read from. */
  source?: unknown;
  /** Those with plain names first, then the shallowest, then in order of their paths. */
  values: Value[];
  parts: Part[];
}

/** No role is looked for below this many objects and lists. */
const MAX_NESTING = 6;

/** A role that the contract or the profile gives to a field is not looked for under the usual names. */
function placesOf(operation: Operation): FieldTree<Place> {
  const { fields } = operation.dialect;
  const declaredRoles = new Set(Object.values(fields).map(({ role }) => role));
  const isCredential = listsCredentials(operation);

  function meaningOf(
    step: Step,
    path: string,
    parent: Place,
    declared: Field | undefined,
  ): Meaning | undefined {
    const given = declared?.role ?? (declared?.severities && "severity");
    if (given === "none") return undefined;
    const isInherited = given ? parent.meaning === "hash" : parent.meaning !== "secret";
    if (step === EACH_ITEM && isInherited) return parent.meaning;
    if (operation.success.recordName === "RansomGroup" && isAliasName(path)) return "alias";
    const usual = ownRole(path, operation);
    const role = given ?? (declaredRoles.has(usual) ? undefined : usual);
    if (!isCredential) return role;
    const mayBeHash = !role || role === "secret" || role === "password";
    if (mayBeHash && isPasswordHashName(wordsOfPath(path))) return "hash";
    return role ?? (declaredRoles.has("account") || isAboutOthers(path) ? undefined : "possibleAccount");
  }

  return fieldTree<Place>(fields, { path: "", words: "", depth: 0 }, (step, parent, declared) => {
    const path = childPath(parent.path, step);
    const meaning = meaningOf(step, path, parent, declared);
    return {
      path,
      words: wordsOfPath(path),
      depth: parent.depth + Number(step !== EACH_ITEM),
      meaning,
      isPlain: isPlainName(path, meaning as Role),
      isListed: parent.isListed || step === EACH_ITEM,
      severities: declared?.severities,
    };
  });
}

const byLikelihood = ({ place: a }: Value, { place: b }: Value): number =>
  Number(b.isPlain) - Number(a.isPlain) ||
  a.depth - b.depth ||
  Number(a.path > b.path) - Number(a.path < b.path);

function isLogin(value: unknown, node: FieldTree<Place>): boolean {
  const meanings = isObject(value) ? Object.keys(value).map((name) => node.child(name).facts.meaning) : [];
  return meanings.includes("account") && meanings.includes("password");
}

function collectMembers(object: JsonObject, node: FieldTree<Place>, part: Part, nesting: number): void {
  const names = Object.keys(object);
  // Logins may be kept by their site or their owner, in place of a list.
  const logins = names.filter((name) => isObject(object[name]) && isLogin(object[name], node.child(name)));
  const isList = logins.length > 1;
  for (const name of names) {
    const member = object[name];
    if (isList && isLogin(member, node.child(name)))
      part.parts.push(partOf(member, node.child(name), nesting));
    else collect(member, node.child(name), part, nesting);
  }
}

function collect(value: unknown, node: FieldTree<Place>, part: Part, nesting: number): void {
  const place = node.facts;
  if (typeof value !== "object" || value === null || (Array.isArray(value) && value.length === 0)) {
    const isTelling =
      place.meaning === "possibleAccount" ? typeof value === "string" && value.includes("@") : place.meaning;
    const isFlag = typeof value === "boolean" && place.meaning !== "state";
    if (isTelling && !isFlag) part.values.push({ place, text: String(value ?? "").trim() });
  } else if (nesting >= MAX_NESTING) {
    return;
  } else if (Array.isArray(value)) {
    const items = node.child(EACH_ITEM);
    for (const item of value) {
      if (isObject(item)) part.parts.push(partOf(item, items, nesting + 1));
      else collect(item, items, part, nesting + 1);
    }
  } else {
    collectMembers(value as JsonObject, node, part, nesting + 1);
  }
}

function partOf(object: unknown, node: FieldTree<Place>, nesting: number): Part {
  const part: Part = { source: object, values: [], parts: [] };
  collect(object, node, part, nesting);
  part.values.sort(byLikelihood);
  return part;
}

export function partReader(operation: Operation): (record: unknown) => Part {
  const places = placesOf(operation);
  return (record) => partOf(record, places, 0);
}

/** The values of a part and of the parts within it, the outermost first. */
export const allValues = ({ values, parts }: Part): Value[] =>
  parts.length === 0 ? values : [...values, ...parts.flatMap(allValues)];

/** Those that have the meaning, and are not empty. */
export const valuesOf = (values: Value[], meaning: Meaning): Value[] =>
  values.filter(({ place, text }) => place.meaning === meaning && text !== "");

// Gives fields their roles, from their names and from the look of their values.
import { listsCredentials, type Operation, type Role } from "@threat-intel/model";
import { usualRole } from "../names/roles.ts";
import type { Column } from "./column.ts";
import { lookLikePaths, roleByValues, suitsRole } from "./value-patterns.ts";

export interface Roles {
  byPath: Map<string, Role>;
  /** Roles that a record has once, and that several fields look like. */
  contested: Map<Role, string[]>;
}

/** A record may have several of these. */
const REPEATABLE: Role[] = ["date", "url", "ip", "country"];
/** One or two passwords could look like these by chance. */
const WEAK_PATTERNS: Role[] = ["host", "fileName", "port", "country", "protocol", "severity"];

function roleOfValues(
  { values, count }: Column,
  operation: Operation,
  groupNames: Set<unknown>,
): Role | undefined {
  const look = roleByValues(values);
  if (listsCredentials(operation))
    return look && WEAK_PATTERNS.includes(look) && count < 3 ? undefined : look;
  if (operation.success.recordName !== "RansomVictim") return look;
  if (values.filter((value) => groupNames.has(value)).length > values.length / 2) return "ransomwareGroup";
  // A post on a leak site is a link too, but those share a few hosts.
  const sites = new Set(values.map((value) => `${value}`.replace(/^\w+:\/\/([^/]*).*/s, "$1")));
  const isSite = (look === "host" || look === "url") && sites.size > count / 2;
  return isSite && ![...sites].some((site) => site.endsWith(".onion")) ? "victimSite" : look;
}

function roleByName({ path, values }: Column, operation: Operation): Role | undefined {
  const role = usualRole(path, operation);
  if (role === "fileName" && listsCredentials(operation)) return lookLikePaths(values) ? role : undefined;
  return role && suitsRole(values, role) ? role : undefined;
}

/** `groupNames` are those of the ransomware groups that the server lists. */
export function findRoles(columns: Column[], operation: Operation, groupNames: Set<unknown>): Roles {
  const roles: Roles = { byPath: new Map(), contested: new Map() };
  const byValues = new Map<Role, string[]>();
  for (const column of columns) {
    const { path } = column;
    const stated = operation.dialect.fields[path]?.role;
    const named = roleByName(column, operation);
    const look = roleOfValues(column, operation, groupNames);
    if (stated) roles.byPath.set(path, stated);
    else if (named) roles.byPath.set(path, named);
    else if (look) byValues.set(look, [...(byValues.get(look) ?? []), path]);
  }
  const taken = new Set(roles.byPath.values());
  for (const [role, paths] of byValues) {
    const isRepeatable = REPEATABLE.includes(role);
    if (taken.has(role) && !isRepeatable) continue;
    if (paths.length > 1 && !isRepeatable) roles.contested.set(role, paths);
    else for (const path of paths) roles.byPath.set(path, role);
  }
  return roles;
}

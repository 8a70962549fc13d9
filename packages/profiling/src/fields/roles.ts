// Gives fields their roles, from their names and from the look of their values.
import { groupBy, listsCredentials, type Operation, type Role } from "@threat-intel/model";
import { isAboutOthers, isPlainName, ownRole } from "../names/roles.ts";
import { wordsOfPath } from "../names/words.ts";
import { type Column, pathsOf } from "./column.ts";
import {
  isEmailAddress,
  lookLikePaths,
  roleBySomeValues,
  roleByValues,
  suitsRole,
} from "./value-patterns.ts";

export interface Roles {
  byPath: Map<string, Role>;
  /** Roles that a record has once, and that several fields look like. */
  contested: Map<Role, string[]>;
}

/** A record may have several of these. */
const REPEATABLE: Role[] = ["date", "url", "ip", "country", "device", "malware"];
/** One or two passwords could look like these by chance. */
const WEAK_PATTERNS: Role[] = ["host", "fileName", "port", "country", "protocol", "severity"];

function roleOfValues(
  { values, count }: Column,
  operation: Operation,
  groupNames: Set<unknown>,
): Role | undefined {
  const look = roleByValues(values);
  if (listsCredentials(operation)) {
    if (count < 3) return look && WEAK_PATTERNS.includes(look) ? undefined : look;
    return look ?? roleBySomeValues(values);
  }
  if (operation.success.recordName !== "RansomVictim") return look;
  if (values.filter((value) => groupNames.has(value)).length > values.length / 2) return "ransomwareGroup";
  // A post on a leak site is a link too, but those share a few hosts.
  const sites = new Set(values.map((value) => `${value}`.replace(/^\w+:\/\/([^/]*).*/s, "$1")));
  const isSite = (look === "host" || look === "url") && sites.size > count / 2;
  return isSite && ![...sites].some((site) => site.endsWith(".onion")) ? "victimSite" : look;
}

/** A `host` of numbers holds the ids of host records. */
const holdsNumbers = ({ values }: Column): boolean =>
  values.length > 0 && values.every((value) => /^\d+$/.test(`${value}`));

function roleByName(column: Column, operation: Operation): Role | undefined {
  const { path, values } = column;
  const role = ownRole(path, operation);
  if (role === "fileName" && listsCredentials(operation)) return lookLikePaths(values) ? role : undefined;
  if (role === "host" && operation.category === "exposure" && holdsNumbers(column)) return role;
  if (role === "host" && !listsCredentials(operation) && roleByValues(values) === "ip") return "ip";
  return role && suitsRole(values, role) ? role : undefined;
}

/** A `domain` is most often the watched one, which many hosts are under, or that of an email address. */
const holdsParentDomains = ({ path, values }: Column): boolean =>
  /(^| )(domain|zone|apex|tld)s?( name)?$/.test(wordsOfPath(path)) &&
  new Set(values.filter((value) => `${value}`.split(".").length > 2)).size <= Math.max(1, values.length / 2);

/** Whether values that look like the role may have it, beside the fields whose names gave them theirs. */
function mayHave(role: Role, column: Column, named: [Column, Role][], operation: Operation): boolean {
  const holders = (wanted: Role): Column[] =>
    named.flatMap(([other, its]) => (its === wanted && other.values.length > 0 ? [other] : []));
  if (["account", "url", "host", "ip", "port"].includes(role) && isAboutOthers(column.path)) return false;
  if (role === "account") return !holders(role).some(({ values }) => values.some(isEmailAddress));
  if (listsCredentials(operation) && (role === "url" || role === "host")) {
    return holders("url").length + holders(role).length === 0;
  }
  if (role === "host" && operation.category === "exposure") {
    return holders(role).every(holdsNumbers) && !holdsParentDomains(column);
  }
  return REPEATABLE.includes(role) || holders(role).length === 0;
}

/** Beside the login's own `url`, a `site` is where the leak was found, and any other link is the vendor's. */
function withOneSite(named: [Column, Role][]): [Column, Role][] {
  const isLoginUrl = ([{ path, values }, role]: [Column, Role]): boolean =>
    role === "url" && values.length > 0 && isPlainName(path, role);
  if (!named.some(isLoginUrl)) return named;
  return named.flatMap(([column, role]): [Column, Role][] => {
    if (role !== "url" || isPlainName(column.path, role)) return [[column, role]];
    return /site$/.test(wordsOfPath(column.path)) ? [[column, "source"]] : [];
  });
}

/** `groupNames` are those of the ransomware groups that the server lists. */
export function findRoles(columns: Column[], operation: Operation, groupNames: Set<unknown>): Roles {
  const byName = columns.flatMap((column): [Column, Role][] => {
    const role = operation.dialect.fields[column.path]?.role ?? roleByName(column, operation);
    return role ? [[column, role]] : [];
  });
  const named = listsCredentials(operation) ? withOneSite(byName) : byName;
  const roles: Roles = {
    byPath: new Map(named.map(([{ path }, role]) => [path, role])),
    contested: new Map(),
  };

  const unnamed = columns.filter(({ path }) => !roles.byPath.has(path));
  for (const [role, alike] of groupBy(unnamed, (column) => roleOfValues(column, operation, groupNames))) {
    if (!role) continue;
    const candidates = alike.filter((column) => mayHave(role, column, named, operation));
    const areCopies = new Set(candidates.map(({ values }) => `${values}`)).size === 1;
    if (REPEATABLE.includes(role) || areCopies)
      for (const { path } of candidates) roles.byPath.set(path, role);
    else if (candidates.length > 1) roles.contested.set(role, pathsOf(candidates));
  }
  return roles;
}

// Finds leaked passwords that several accounts share, or that one account uses on several sites.
import { bareHost } from "../reading/host-name.ts";
import type { RoleReader } from "../reading/roles.ts";
import { type Fingerprint, REMOVED } from "../redact/fingerprint.ts";
import { alphabetically, type Correlated, findingsNeeding, type Gap, type Source } from "./source.ts";

export interface ReusedPassword {
  accounts: string[];
  sites: string[];
}

interface Use {
  account: string;
  site: string | undefined;
}

const NO_PASSWORD = [" ", ..."- ? n/a null none unknown empty hidden masked redacted not_saved".split(" ")];

const inEachCase = (word: string): string[] => [
  word,
  word.toUpperCase(),
  word.charAt(0).toUpperCase() + word.slice(1),
];

/** What a server may send for a password that it does not know, or will not show. */
const PLACEHOLDERS = [
  ...NO_PASSWORD.flatMap(inEachCase).flatMap((text) => [text, `[${text}]`, `<${text}>`, `(${text})`]),
  ...["*", "•"].flatMap((mask) => Array.from({ length: 32 }, (_, length) => mask.repeat(length + 1))),
];

function useIn(record: unknown, roles: RoleReader): Use | undefined {
  const names = roles.values(record, "account").map((name) => String(name).trim().toLowerCase());
  const account = names.find((name) => name.includes("@")) ?? names[0];
  if (!account) return undefined;
  const site = bareHost(roles.first(record, "url")) ?? bareHost(roles.first(record, "host"));
  return { account, site: site?.replace(/^www\./, "") };
}

const distinct = (values: (string | undefined)[]): string[] =>
  [...new Set(values)].filter((value) => value !== undefined).sort();

const widestFirst = (a: ReusedPassword, b: ReusedPassword): number =>
  b.accounts.length - a.accounts.length ||
  b.sites.length - a.sites.length ||
  alphabetically(a.accounts.join(), b.accounts.join());

/** Passwords are compared by their fingerprints, so it never sees one. */
export function reusedPasswords(credentials: Source, fingerprint: Fingerprint): Correlated<ReusedPassword> {
  const { roles } = credentials;
  const placeholders = new Set([REMOVED, ...PLACEHOLDERS, ...PLACEHOLDERS.map(fingerprint)]);
  const gaps: Gap[] = [];
  // Most passwords come once, and an array for each would double the memory.
  const firstUses = new Map<string, Use>();
  const allUses = new Map<string, Use[]>();

  for (const { record } of findingsNeeding(credentials, [["account"], ["password"]], gaps)) {
    const use = useIn(record, roles);
    if (!use) continue;
    for (const password of roles.values(record, "password").map(String)) {
      if (placeholders.has(password)) continue;
      const first = firstUses.get(password);
      if (!first) firstUses.set(password, use);
      else if (allUses.has(password)) allUses.get(password)?.push(use);
      else allUses.set(password, [first, use]);
    }
  }

  const entries = [...allUses.values()]
    .map((uses) => ({
      accounts: distinct(uses.map(({ account }) => account)),
      sites: distinct(uses.map(({ site }) => site)),
    }))
    .filter(({ accounts, sites }) => accounts.length > 1 || sites.length > 1);
  return { entries: entries.sort(widestFirst), gaps };
}

// What a field's name suggests that it holds, for where neither the contract nor a profile says.

import type { Operation, Role } from "@threat-intel/model";
import { splitPath } from "@threat-intel/model";
import { secretKindOf } from "./secrets.ts";
import { wordsOf } from "./words.ts";

/** Tried in order, against the words of the field's own name. */
type Patterns = [Role, RegExp][];

/** These come before the names of other secrets, which they would match too. */
const BEFORE_SECRETS: Patterns = [
  // Equal values in `has_password` or `masked_password` are not equal passwords.
  ["secret", /^(has|is|weak|strong|reused|masked|partial) (\w+ )?password$/],
  [
    "date",
    /(^| )(date|time|timestamp|at|seen)$|^(created|updated|published|discovered|attackdate)( on)?$|^date /,
  ],
  [
    "password",
    /(^| )(password|passwd|passwort|passphrase|pass|pwd|pw|mot de passe)( ?\d| (plain|clear)( ?text)?)?$/,
  ],
  ["password", /^(plain|clear) ?text$/],
];

const AFTER_SECRETS: Patterns = [
  ["account", /^((user |victim )?e ?mail( addr(ess)?)?|mail|user ?name|login|(login|account) name|account)$/],
  ["url", /(^| )(url|uri|link)s?$/],
  ["ip", /(^| )(ips?|ipv4|ipv6)( addr(ess(es)?)?)?$|^ipaddress$/],
  ["host", /^(host ?names?|hosts?|fqdn|sub ?domain)$/],
  ["port", /^ports?( (number|no))?$|^open ports$/],
  ["protocol", /^(protocol|proto|transport)$/],
  ["fileName", /^(file ?(name|path)?|document name)$/],
  ["country", /^country ?(code|name)?$/],
  ["severity", /(^| )severity$/],
];

/** By the name of the record's schema. These come first. */
const BY_RECORD: Record<string, Patterns> = {
  Credential: [
    ["account", /^user$/],
    ["url", /^(web ?site|site|origin)$/],
  ],
  LeakedDocument: [["fileName", /^(name|path)$/]],
  Cve: [["host", /^(matched assets|asset|name|input|domain|target)$/]],
  Host: [
    ["host", /^(name|input)$/],
    ["ip", /^addr(ess(es)?)?$/],
  ],
  Port: [
    ["port", /^number$/],
    ["host", /^(input|asset|target)$/],
    ["ip", /^addr(ess)?$/],
  ],
  RansomGroup: [["ransomwareGroup", /^(name|group( name)?)$/]],
  RansomVictim: [
    ["victimSite", /^((victim|company) )?(web ?site|site|domain)$|^(victim|company|website) url$/],
    ["victim", /^(name|(post )?title|(victim|company|organi[sz]ation)( name)?)$/],
    ["ransomwareGroup", /^((ransom(ware)? )?group( name)?|gang|(threat )?actor)$/],
  ],
};

const matchIn = (patterns: Patterns, words: string): Role | undefined =>
  patterns.find(([, pattern]) => pattern.test(words))?.[0];

export function usualRole(
  path: string,
  operation?: Pick<Operation, "success" | "category">,
): Role | undefined {
  const names = splitPath(path).filter((step) => typeof step === "string");
  const name = names.at(-1) ?? "";
  const words = wordsOf(name);
  const ofRecord = BY_RECORD[operation?.success.recordName ?? ""] ?? [];
  // In `group.name`, it is `group` that says what is named.
  const isNameOfParent = words === "name" && names.length > 1;
  const wordsInRecord = isNameOfParent ? wordsOf(names.at(-2) ?? "") : words;
  return (
    matchIn(ofRecord, wordsInRecord) ??
    matchIn(BEFORE_SECRETS, words) ??
    (secretKindOf(name, operation?.category === "leak") ? "secret" : matchIn(AFTER_SECRETS, words))
  );
}

// What a field's name suggests that it holds, for where neither the contract nor a profile says.

import type { Operation, Role } from "@threat-intel/model";
import { splitPath } from "@threat-intel/model";
import { isPasswordName, secretKindOf } from "./secrets.ts";
import { wordsOf, wordsOfPath } from "./words.ts";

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
  ["ip", /(^| )(ips?|ipv4|ipv6)( addr(ess(es)?)?| str)?$|^ipaddress$/],
  ["host", /^(host ?names?|hosts?|fqdns?|sub ?domain|dns names?)$/],
  ["port", /^ports?( (number|no))?$|^open ports$|^portid$/],
  ["protocol", /^(protocol|proto|transport( protocol)?)$/],
  ["fileName", /^(file ?(name|path)?|document name)$/],
  ["country", /^country ?(code|name)?$/],
  ["severity", /(^| )severity$/],
];

const GROUP_ALIAS = /^(alias(es)?|aka|also known as|(alt|alternat(iv)?e|other|former) ?names?)$/;
const A_SOURCE = "(source|breach|leak|dump|forum|collection|database|channel)";

/** By the name of the record's schema. These come first. */
const BY_RECORD: Record<string, Patterns> = {
  Credential: [
    ["account", /^(user|usr|identity( name)?|emails)$/],
    ["url", /^(web ?site|site|origin)$/],
    ["host", /^(target|login|site|service) (sub ?domain|domain|host( ?name)?)$/],
    ["source", new RegExp(`^${A_SOURCE}(e?s)?( ?(name|title|site|domain|url))?$|^found (on|in)$`)],
    ["malware", /^((malware|(info ?)?stealer)( (family|name|type))?|family)$/],
    ["device", /^(infected )?(computer|machine|device|pc|workstation)( ?(name|id))?$/],
    ["device", /^(hwid|hardware id|bot id|(user|victim|infected) host ?name)$/],
  ],
  LeakedDocument: [["fileName", /^(name|path)$/]],
  Cve: [["host", /^(matched assets|asset|name|input|domain|target)$/]],
  Host: [
    ["host", /^(names?|input)$/],
    ["ip", /^addr(ess(es)?)?$/],
  ],
  Port: [
    ["port", /^number$/],
    ["host", /^(input|asset|target|names|(host|asset) id)$/],
    ["ip", /^addr(ess(es)?)?$/],
  ],
  RansomGroup: [["ransomwareGroup", /^(name|group( name)?)$/]],
  RansomVictim: [
    ["victimSite", /^((victim|company) )?(web ?site|site|domain)$|^(victim|company|website) url$/],
    ["victim", /^(name|(post )?title|(victim|company|organi[sz]ation)( name)?)$/],
    ["ransomwareGroup", /^((ransom(ware)? )?group( name)?|gang|(threat )?actor)$/],
  ],
};

const STATE = /^((port|finding|vulnerability) )?(state|status)$|^(is )?(open|closed|fixed)$/;
/** The state of a ticket, a certificate or a patch is not the state of the exposure. */
const HAS_A_STATE = /^(port|service|finding|vulnerability|attributes|data)$/;

const anyOf = (...words: string[]): RegExp => new RegExp(`(^| )(${words.join("|")})(e?s)?( |$)`);

/** A field, or the object right around it, that names a page about the record. Further out, it may hold logins. */
const ABOUT_THE_RECORD = anyOf(
  A_SOURCE,
  "template|reference|ref|advisory|advisories|docs|documentation|remediation|download|screenshot|logo|favicon",
);
/** All that is within such a field is somebody else's. */
const OF_OTHERS = anyOf(
  "resolver|name ?server|ns|mx|soa|cname|hop|traceroute|scanner|gateway|proxy|redirect|c2|cnc",
  "registrar|whois|asn?|autonomous|cert|certificate|issuer|reporter|reported|analyst|recovery",
);
const PLACE_ROLES: (Role | undefined)[] = ["url", "host", "ip", "port"];

type RecordKind = Pick<Operation, "success" | "category">;

const matchIn = (patterns: Patterns, words: string): Role | undefined =>
  patterns.find(([, pattern]) => pattern.test(words))?.[0];

const namesIn = (path: string): string[] => splitPath(path).filter((step) => typeof step === "string");

/** As in `status`, `state.name` or `ports[].state.state`. */
function namesOwnState(path: string): boolean {
  const steps = splitPath(path).map((step) => (typeof step === "string" ? wordsOf(step) : undefined));
  if (/^(name|value)$/.test(steps.at(-1) ?? "")) steps.pop();
  const owner = steps.findLastIndex((words) => !STATE.test(words ?? ""));
  return owner < steps.length - 1 && HAS_A_STATE.test(steps[owner] ?? "data");
}

export function usualRole(path: string, operation?: RecordKind): Role | undefined {
  if (operation?.category === "exposure" && namesOwnState(path)) return "state";
  const names = namesIn(path);
  const name = names.at(-1) ?? "";
  const words = wordsOf(name);
  const ofRecord = BY_RECORD[operation?.success.recordName ?? ""] ?? [];
  // In `group.name`, it is `group` that says what is named.
  const subject = /^(name|value)$/.test(words) && names.length > 1 ? wordsOf(names.at(-2) ?? "") : words;
  // `passwords` by itself may be a count, or a list of logins.
  if (/^passwords\[\](\.value)?$/i.test(path)) return "password";
  // In another language. English has finer patterns.
  if (isPasswordName(name) && !/pass|pw/.test(words)) return "password";
  return (
    matchIn(ofRecord, subject) ??
    matchIn(BEFORE_SECRETS, words === "value" ? subject : words) ??
    (secretKindOf(name, operation?.category === "leak") ? "secret" : matchIn(AFTER_SECRETS, subject))
  );
}

/** As in `template-url` or `resolver.ip`. The `_source` of a search engine is the record itself. */
export function isAboutOthers(path: string): boolean {
  const names = namesIn(path)
    .filter((name) => name !== "_source")
    .map(wordsOf);
  return (
    names.some((words) => OF_OTHERS.test(words)) ||
    names.slice(-2).some((words) => ABOUT_THE_RECORD.test(words))
  );
}

/** The usual role, unless it would make somebody else's host or page the record's own. */
export function ownRole(path: string, operation: RecordKind): Role | undefined {
  const role = usualRole(path, operation);
  return PLACE_ROLES.includes(role) && isAboutOthers(path) ? undefined : role;
}

/** Of several fields with one role, these are the plainest: `url` before `site`, `link` or `vendor_url`. */
export function isPlainName(path: string, role: Role): boolean {
  if (role !== "url") return usualRole(path) === role || role === "password";
  return (
    /^((login|target|site|service|origin|host|base|page|form|action) )?(url|uri)s?$/.test(
      wordsOfPath(path),
    ) && !isAboutOthers(path)
  );
}

/** As in `aliases`, among the fields of a ransomware group. */
export const isAliasName = (path: string): boolean =>
  namesIn(path).some((name) => GROUP_ALIAS.test(wordsOf(name)));

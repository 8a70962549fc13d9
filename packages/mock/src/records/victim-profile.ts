// The profile of the person behind a leaked card or credential.
import { type JsonObject, operationById } from "@threat-intel/model";
import type { Account } from "../account/account.ts";
import { domainOf, scopeOf } from "../account/scope.ts";
import { type SeededRandom, seededRandom } from "../random.ts";
import { findRecord, type RecordList, recordAt } from "./generated-list.ts";
import { credentials, credentialsByEmail, familyName, givenName, paymentCards } from "./leaks.ts";
import { scenarioRecords } from "./scenario-records.ts";

/** Every list in scope that could hold the user. `subject` is the domain, BIN or address in a generated id. */
function listsInScope(account: Account, subject: string): RecordList[] {
  const bins = [...account.watchlists.of("bin").watched];
  const domains = [...account.watchlists.of("domain").watched];
  const byEmail = operationById(account.model, "listCredentialsByEmail");
  const isWatchedAddress = subject.includes("@") && domains.includes(domainOf(subject));
  return [
    ...bins.map((bin) => paymentCards(account, bin)),
    ...domains.map((domain) => credentials(account, domain)),
    ...domains.map((domain) => scenarioRecords(account, byEmail, { domain }) ?? []),
    isWatchedAddress ? credentialsByEmail(account, subject) : [],
  ];
}

/** The given name comes from the address, if there is one, so that the two agree. */
function nameFor(email: unknown, random: SeededRandom, index: number): string {
  const [, initial, rest] = /^([a-z])([a-z]*)/i.exec(String(email ?? "")) ?? [];
  const given = initial ? initial.toUpperCase() + rest : givenName(random, index);
  return `${given} ${familyName(random, index)}`;
}

export function victimProfile(account: Account, id: string): JsonObject | undefined {
  const [, subject = "", number = 1] = /^usr-(.+)-(\d+)$/s.exec(id) ?? [];
  const index = Number(number) - 1;
  const leak = listsInScope(account, subject)
    .map((list) => findRecord(list, "userid", id, index))
    .find((record) => record !== undefined);
  if (!leak) return undefined;

  const email = leak.email ?? null;
  const name = leak.nameoncard ?? nameFor(email, seededRandom(account.seed, subject), index);
  // An address has more credentials than its domain's list shows, and some are older.
  const oldest = email ? recordAt(credentialsByEmail(account, scopeOf(email)), 0) : undefined;
  const [firstSeen = null] = [leak.created_at, oldest?.created_at].filter(Boolean).sort();
  return { id, userid: id, name, email, first_seen: firstSeen };
}

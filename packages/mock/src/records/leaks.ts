// Made-up leaks. Where the contract shows no fields, the fields are made up too.
import { type JsonObject, operationById } from "@threat-intel/model";
import type { Account } from "../account/account.ts";
import { preferredRange } from "../account/id-ranges.ts";
import { cardPrefix, domainOf, scopeOf } from "../account/scope.ts";
import { digits, pick, type SeededRandom, seededRandom } from "../random.ts";
import type { Series } from "./batch.ts";
import { timestampOn } from "./dates.ts";
import { findRecord, GeneratedList, type RecordList } from "./generated-list.ts";
import { emailOf, type Scope, scenarioRecords } from "./scenario-records.ts";
import { FAMILY_NAMES, GIVEN_NAMES, WORDS } from "./words.ts";

const SITES = ["login.shop.example", "mail.example", "forum.example", "vpn.partner.example"];
const SOURCES = ["stealer log", "combo list", "database dump", "paste"];
const DOCUMENTS = ["payroll.xlsx", "contract.pdf", "network-plan.vsdx", "customers.csv", "minutes.docx"];
const BANKS = [
  { bank_name: "Example Bank", brand: "VISA", currency: "EUR", countrycode: "FR" },
  { bank_name: "Sample Savings", brand: "MASTERCARD", currency: "USD", countrycode: "US" },
  { bank_name: "Specimen Trust", brand: "VISA", currency: "GBP", countrycode: "GB" },
];

/** The first is always Alice, whom the contract's examples name. */
export const givenName = (random: SeededRandom, index: number): string =>
  index === 0 ? "Alice" : pick(GIVEN_NAMES, random(index, 1));

export const familyName = (random: SeededRandom, index: number): string =>
  pick(FAMILY_NAMES, random(index, 2));

const leakedLogin = (random: SeededRandom, index: number, date: string): JsonObject => ({
  password: `made-up-${pick(WORDS, random(index, 3))}-${random(index, 4) % 1000}`,
  url: `https://${pick(SITES, random(index, 5))}/`,
  source: pick(SOURCES, random(index, 6)),
  created_at: timestampOn(date, random(index, 0)),
});

/** The records that the user gave for a domain or a BIN, or else made-up ones. */
function leaksIn(account: Account, id: string, scope: Scope, recordAt: Series["recordAt"]): RecordList {
  const operation = operationById(account.model, id);
  const given = scenarioRecords(account, operation, scope);
  if (given) return given;
  const idRange =
    scope.domain === undefined ? preferredRange(scope.bin ?? "") : account.idRanges.of(scope.domain);
  return new GeneratedList(account, operation, [{ idRange, recordAt }]);
}

export function credentials(account: Account, domain: string): RecordList {
  const random = seededRandom(account.seed, domain);
  const recordAt = (index: number, date: string): JsonObject => ({
    id: `cred-${domain}-${index + 1}`,
    userid: `usr-${domain}-${index + 1}`,
    email: `${givenName(random, index).toLowerCase()}${index || ""}@${domain}`,
    ...leakedLogin(random, index, date),
  });
  return leaksIn(account, "listCredentials", { domain }, recordAt);
}

/** Without records of its own, the list by address follows those that the user gave for the list by domain. */
function scenarioCredentialsOf(account: Account, email: string): JsonObject[] | undefined {
  for (const id of ["listCredentialsByEmail", "listCredentials"]) {
    const operation = operationById(account.model, id);
    const records = scenarioRecords(account, operation);
    if (records) return records.filter((record) => scopeOf(emailOf(record, operation) ?? email) === email);
  }
  return undefined;
}

/** Every address has a full list. If its domain's list has the address, that record is in both. */
export function credentialsByEmail(account: Account, email: string): RecordList {
  const given = scenarioCredentialsOf(account, email);
  if (given) return given;

  const operation = operationById(account.model, "listCredentialsByEmail");
  const indexInDomain = Number(/^[a-z]+(\d*)@/.exec(email)?.[1]);
  const inDomain = findRecord(credentials(account, domainOf(email)), "email", email, indexInDomain);
  const userid = inDomain?.userid ?? `usr-${email}-1`;
  const random = seededRandom(account.seed, email);
  const recordAt = (index: number, date: string): JsonObject => {
    // At the same index it has the same date, so the list stays in order.
    if (inDomain && index === indexInDomain) return inDomain;
    return { id: `cred-${email}-${index + 1}`, userid, email, ...leakedLogin(random, index, date) };
  };
  return new GeneratedList(account, operation, [{ idRange: preferredRange(email), recordAt }]);
}

export function documents(account: Account, domain: string): RecordList {
  const random = seededRandom(account.seed, `documents/${domain}`);
  const recordAt = (index: number, date: string): JsonObject => ({
    id: `doc-${domain}-${index + 1}`,
    domain,
    filename: `${pick(WORDS, random(index, 1))}-${pick(DOCUMENTS, random(index, 2))}`,
    size: 1000 + (random(index, 3) % 5_000_000),
    source: pick(SOURCES, random(index, 4)),
    created_at: timestampOn(date, random(index, 0)),
  });
  return leaksIn(account, "listDocuments", { domain }, recordAt);
}

/** Some are null, as the contract allows, so that an integration meets that before production. */
function expiryDate(random: SeededRandom, index: number): string | null {
  if (index % 10 === 9) return null;
  return `${digits(1 + (random(index, 5) % 12), 2)}/${27 + (random(index, 6) % 5)}`;
}

export function paymentCards(account: Account, bin: string): RecordList {
  const random = seededRandom(account.seed, bin);
  const bank = pick(BANKS, random(0, 9));
  const prefix = cardPrefix(bin);
  const recordAt = (index: number, date: string): JsonObject => ({
    cardid: `card-${bin}-${index + 1}`,
    userid: `usr-${bin}-${index + 1}`,
    nameoncard: `${givenName(random, index)} ${familyName(random, index)}`.toUpperCase(),
    cardnumber: `${(prefix + digits(random(index, 3), 8)).slice(0, 8)}****${digits(random(index, 4), 4)}`,
    expirydate: expiryDate(random, index),
    bank_name: bank.bank_name,
    brand: bank.brand,
    type: pick(["CREDIT", "DEBIT"], random(index, 7)),
    level: pick(["CLASSIC", "GOLD", "BUSINESS", null], random(index, 8)),
    currency: bank.currency,
    countrycode: bank.countrycode,
    created_at: timestampOn(date, random(index, 0)),
    user: index % 3 === 2 ? { countrycode: bank.countrycode } : null,
  });
  return leaksIn(account, "listPaymentCards", { bin }, recordAt);
}

// Made-up leaks. Where the contract shows no fields, the fields are made up too.
import type { Credential, LeakedDocument, PaymentCard } from "@threat-intel/types";
import type { Account } from "../account.ts";
import type { Fields } from "../contract.ts";
import { domainOf, scopeOf } from "../watchlists.ts";
import { type Chance, chanceFor, createdAt, digits, pick } from "./chance.ts";
import { find, type List } from "./list.ts";
import { cardPrefix, isAtDomain, isUnderBin, ownRecords } from "./own.ts";

const GIVEN_NAMES = [
  "Alice",
  "Bruno",
  "Chloe",
  "Dev",
  "Elif",
  "Femi",
  "Greta",
  "Hiro",
  "Ines",
  "Jonas",
  "Mei",
];
const FAMILY_NAMES = ["Example", "Sample", "Tester", "Specimen", "Placeholder", "Dummy", "Mockford"];
const WORDS = ["amber", "birch", "comet", "delta", "ember", "fjord", "grove", "heron"];
const SITES = ["login.shop.example", "mail.example", "forum.example", "vpn.partner.example"];
const SOURCES = ["stealer log", "combo list", "database dump", "paste"];
const DOCUMENTS = ["payroll.xlsx", "contract.pdf", "network-plan.vsdx", "customers.csv", "minutes.docx"];
const BANKS = [
  { bank_name: "Example Bank", brand: "VISA", currency: "EUR", countrycode: "FR" },
  { bank_name: "Sample Savings", brand: "MASTERCARD", currency: "USD", countrycode: "US" },
  { bank_name: "Specimen Trust", brand: "VISA", currency: "GBP", countrycode: "GB" },
];

const givenName = (chance: Chance, index: number): string =>
  index === 0 ? "Alice" : pick(GIVEN_NAMES, chance(index, 1));

const fullName = (chance: Chance, index: number): string =>
  `${givenName(chance, index)} ${pick(FAMILY_NAMES, chance(index, 2))}`;

const address = (chance: Chance, index: number, domain: string): string =>
  `${givenName(chance, index).toLowerCase()}${index || ""}@${domain}`;

const credential = (
  chance: Chance,
  index: number,
  id: string,
  userid: string,
  email: string,
): Credential => ({
  id,
  userid,
  email,
  password: `made-up-${pick(WORDS, chance(index, 3))}-${chance(index, 4) % 1000}`,
  url: `https://${pick(SITES, chance(index, 5))}/`,
  source: pick(SOURCES, chance(index, 6)),
  created_at: createdAt(chance, index),
});

/** The scenario's own records show under the domain that they name, or under any if they name none. */
const ownAt = (records: Fields[] | undefined, domain: string): Fields[] | undefined =>
  records?.filter((record) => isAtDomain(record, domain));

export function credentials({ own, seed, records }: Account, domain: string): List {
  const chance = chanceFor(seed, domain);
  const at = (index: number): Credential => {
    const id = `${domain}-${index + 1}`;
    return credential(chance, index, `cred-${id}`, `usr-${id}`, address(chance, index, domain));
  };
  return ownAt(own.listCredentials, domain) ?? { length: records, at };
}

/** Any address has a full list. That of a listed address holds the record in its domain's list. */
export function credentialsByEmail(account: Account, email: string): List {
  const own = ownRecords(account, "listCredentialsByEmail") ?? ownRecords(account, "listCredentials");
  if (own) return own.filter((record) => scopeOf(record.email ?? email) === email);
  const number = Number(/^[a-z]+(\d*)@/.exec(email)?.[1]);
  const listed = find(credentials(account, domainOf(email)), "email", email, number);
  const chance = chanceFor(account.seed, email);
  const userid = String(listed?.userid ?? `usr-${email}-1`);
  // The listed record has a date of its own, so it keeps that date's place in the list.
  const at = (index: number): Credential =>
    listed && index === number
      ? listed
      : credential(chance, index, `cred-${email}-${index + 1}`, userid, email);
  return { length: account.records, at };
}

export function documents({ own, seed, records }: Account, domain: string): List {
  const chance = chanceFor(seed, `documents/${domain}`);
  const at = (index: number): LeakedDocument => ({
    id: `doc-${domain}-${index + 1}`,
    domain,
    filename: `${pick(WORDS, chance(index, 1))}-${pick(DOCUMENTS, chance(index, 2))}`,
    size: 1000 + (chance(index, 3) % 5_000_000),
    source: pick(SOURCES, chance(index, 4)),
    created_at: createdAt(chance, index),
  });
  return ownAt(own.listDocuments, domain) ?? { length: records, at };
}

export function paymentCards({ own, seed, records }: Account, bin: string): List {
  const chance = chanceFor(seed, bin);
  const bank = pick(BANKS, chance(0, 9));
  const prefix = cardPrefix(bin);
  const at = (index: number): PaymentCard => ({
    cardid: `card-${bin}-${index + 1}`,
    userid: `usr-${bin}-${index + 1}`,
    nameoncard: fullName(chance, index).toUpperCase(),
    cardnumber: `${(prefix + digits(chance(index, 3), 8)).slice(0, 8)}****${digits(chance(index, 4), 4)}`,
    // Some are null, as the contract allows, so that an integration meets that before production.
    expirydate:
      index % 10 === 9 ? null : `${digits(1 + (chance(index, 5) % 12), 2)}/${27 + (chance(index, 6) % 5)}`,
    bank_name: bank.bank_name,
    brand: bank.brand,
    type: pick(["CREDIT", "DEBIT"], chance(index, 7)),
    level: pick(["CLASSIC", "GOLD", "BUSINESS", null], chance(index, 8)),
    currency: bank.currency,
    countrycode: bank.countrycode,
    created_at: createdAt(chance, index),
    user: index % 3 === 2 ? { countrycode: bank.countrycode } : null,
  });
  return own.listPaymentCards?.filter((card) => isUnderBin(card, bin)) ?? { length: records, at };
}

/** The profile of the user of a card or a credential that is in scope. */
export function victimProfile(account: Account, id: string): Fields | undefined {
  const [, subject = "", number] = /^usr-(.+)-(\d+)$/s.exec(id) ?? [];
  const index = Number(number) - 1;
  const domains = [...account.watchlists.of("domain").watched];
  const lists = [
    ...[...account.watchlists.of("bin").watched].map((bin) => paymentCards(account, bin)),
    ...domains.map((domain) => credentials(account, domain)),
    ...domains.map((domain) => ownAt(account.own.listCredentialsByEmail, domain) ?? []),
    subject.includes("@") && domains.includes(domainOf(subject)) ? credentialsByEmail(account, subject) : [],
  ];
  const record = lists.map((list) => find(list, "userid", id, index)).find(Boolean);
  if (!record) return undefined;
  const chance = chanceFor(account.seed, subject);
  const email = record.email ?? null;
  const [, initial, rest] = /^([a-z])([a-z]*)/i.exec(String(email ?? "")) ?? [];
  const name = initial
    ? `${initial.toUpperCase()}${rest} ${pick(FAMILY_NAMES, chance(index || 0, 2))}`
    : fullName(chance, index || 0);
  // An address has more credentials than its domain lists, and some are older.
  const oldest = email ? credentialsByEmail(account, scopeOf(email)).at(0) : undefined;
  const [first_seen = null] = [record.created_at, oldest?.created_at].filter(Boolean).sort();
  return { id, userid: id, name: record.nameoncard ?? name, email, first_seen };
}

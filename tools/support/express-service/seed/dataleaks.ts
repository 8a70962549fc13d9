import type { Database } from "../database.ts";
import { COUNTRIES, cycle, DOMAINS, range, timestamp } from "./samples.ts";

const PEOPLE = 200;
const GIVEN_NAMES = ["Amal", "Bruno", "Chen", "Dara", "Emil", "Farah", "Goran"];
const FAMILY_NAMES = ["Ito", "Novak", "Silva", "Haddad", "Berg", "Mensah"];
const PASSWORD_STEMS = ["Sunflower!", "tr0mbone#", "Winter_", "p@ss word ", "Zürich$", 'say"hi"'];

const ISSUERS = [
  { prefix: "411111", bank: "Harbour Bank", brand: "VISA" },
  { prefix: "411111", bank: "Harbour Bank", brand: "VISA" },
  { prefix: "55555544", bank: null, brand: "MASTERCARD" },
  { prefix: "601111", bank: "Quarry Credit", brand: "DISCOVER" },
  { prefix: "400005", bank: "Meadow Savings", brand: "VISA" },
];

const personId = (index: number) => `vic_${1000 + (index % PEOPLE)}`;

export function seedDataleaks(db: Database): void {
  for (const index of range(PEOPLE)) {
    const names = [cycle(GIVEN_NAMES, index), cycle(FAMILY_NAMES, index)];
    const domain = cycle(DOMAINS, index);
    db.insert("people", {
      id: personId(index),
      full_name: names.join(" "),
      email: `${names.join(".").toLowerCase()}${index}@${domain}`,
      domain,
      country: cycle(COUNTRIES, index),
    });
  }

  for (const index of range(640)) {
    db.insert("credentials", {
      person_id: personId(index),
      password: `${cycle(PASSWORD_STEMS, index)}${10_007 + index * 131}`,
      login_url: `https://${cycle(["sso", "mail", "vpn"], index)}.${cycle(DOMAINS, index)}/login`,
      stealer: cycle(["Magpie", "Jackdaw", "Skua", null], index),
      found_at: timestamp(index),
    });
  }

  for (const index of range(140)) {
    db.insert("documents", {
      domain: cycle(DOMAINS, index),
      file_name: `${index}-${cycle(["payroll.xlsx", "contract.pdf", "backup.sql"], index)}`,
      bytes: 20_480 + index * 977,
      found_at: timestamp(index),
    });
  }

  for (const index of range(280)) {
    const { prefix, ...issuer } = cycle(ISSUERS, index);
    db.insert("cards", {
      id: `card_${5000 + index}`,
      person_id: personId(index),
      number: prefix + String(9_876_543_210 - index * 31_415_927).slice(prefix.length - 16),
      expiry: index % 11 === 0 ? null : `0${1 + (index % 9)}/${27 + (index % 4)}`,
      ...issuer,
      found_at: timestamp(index),
    });
  }
}

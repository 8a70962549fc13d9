// Made-up ransomware activity. It is the same whatever the watchlists hold.
import type { RansomGroup, RansomVictim } from "@threat-intel/types";
import type { Account } from "../account.ts";
import { chanceFor, createdAt, pick } from "./chance.ts";
import { byTurn, type List } from "./list.ts";

const GROUPS = ["example-locker", "sample-crypt", "dummy-leaks", "specimen-spider", "mock-hydra"];
const COUNTRIES = ["AU", "BR", "CA", "DE", "FR", "GB", "IN", "JP", "US"];
const SECTORS = ["health", "logistics", "retail", "energy", "finance", "education"];

const groupName = (index: number): string =>
  index < GROUPS.length
    ? pick(GROUPS, index)
    : `${pick(GROUPS, index)}-${Math.floor(index / GROUPS.length) + 1}`;

export function ransomGroups({ own, seed, records }: Account): List {
  const chance = chanceFor(seed, "ransomware groups");
  const at = (index: number): RansomGroup => ({
    id: String(index + 1),
    name: groupName(index),
    active: chance(index, 1) % 4 > 0,
    created_at: createdAt(chance, index),
  });
  return own.listRansomGroups ?? { length: records, at };
}

export function ransomVictims(account: Account): List {
  const chance = chanceFor(account.seed, "ransomware victims");
  const groups = ransomGroups(account);
  const at = (index: number): RansomVictim => {
    const sector = pick(SECTORS, chance(index, 1));
    const group = groups.at(chance(index, 2) % Math.min(index + 1, groups.length));
    return {
      id: String(index + 1),
      name: `Example ${sector} company ${index + 1}`,
      website: `${sector}-${index + 1}.example`,
      country: pick(COUNTRIES, index),
      group_id: group?.id ?? null,
      group: group?.name ?? null,
      created_at: createdAt(chance, index),
    };
  };
  return account.own.listRansomVictims ?? { length: account.records, at };
}

export const byCountry = (victims: List): List =>
  Array.isArray(victims)
    ? victims.toSorted((a, b) => String(a.country).localeCompare(String(b.country), "en"))
    : byTurn(victims, COUNTRIES.length);

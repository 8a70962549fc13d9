// What made-up records are made of. Every name and address is one that is reserved for examples.
import { pick } from "../random.ts";

export const GIVEN_NAMES = [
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
export const FAMILY_NAMES = ["Example", "Sample", "Tester", "Specimen", "Placeholder", "Dummy", "Mockford"];
export const WORDS = ["amber", "birch", "comet", "delta", "ember", "fjord", "grove", "heron"];
export const NETWORKS = ["192.0.2", "198.51.100", "203.0.113"];
export const COUNTRIES = ["AU", "BR", "CA", "DE", "FR", "GB", "IN", "JP", "US"];
export const SEVERITIES = ["low", "medium", "high", "critical"];

const RANSOM_GROUPS = ["example-locker", "sample-crypt", "dummy-leaks", "specimen-spider", "mock-hydra"];

export function ransomGroupName(index: number): string {
  const round = Math.floor(index / RANSOM_GROUPS.length) + 1;
  return round === 1 ? pick(RANSOM_GROUPS, index) : `${pick(RANSOM_GROUPS, index)}-${round}`;
}

/** The index that would give this name. */
export function ransomGroupIndex(name: string): number {
  const [, stem = "", round = 1] = /^(.*?)(?:-(\d+))?$/s.exec(name) ?? [];
  return (Number(round) - 1) * RANSOM_GROUPS.length + RANSOM_GROUPS.indexOf(stem);
}

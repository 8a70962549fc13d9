// Finds leaked passwords that several accounts share, or that one account uses on several sites.

import { counted } from "@threat-intel/text/counts";
import { placeholderMatcher } from "../reading/placeholders.ts";
import type { Fingerprint } from "../redact/fingerprint.ts";
import {
  alphabetically,
  type Correlated,
  findingsNeeding,
  type Gap,
  type Need,
  type Source,
} from "./source.ts";

export interface ReusedPassword {
  accounts: string[];
  sites: string[];
}

interface Use {
  account: string;
  site: string | undefined;
}

const AN_ACCOUNT: Need = {
  roles: ["account"],
  isMetBy: ({ logins }) => logins.some(({ account }) => account),
};
const A_PASSWORD: Need = {
  roles: ["password"],
  isMetBy: ({ logins }) => logins.some(({ password, hashes }) => password ?? hashes[0]),
};

/** Who uses each password. Most come once, and an array for each would double the memory. */
class Uses {
  readonly #byPassword = new Map<string, Use | Use[]>();
  /** The password that stood beside a hash. Null if several did: it is then no hash of a password. */
  readonly #passwordOfHash = new Map<string, string | null>();
  readonly #ofHashesAlone: [hash: string, use: Use][] = [];

  add(use: Use, password: string | undefined, hashes: string[]): void {
    if (password) this.#add(password, use);
    for (const hash of hashes) {
      const earlier = this.#passwordOfHash.get(hash);
      if (password)
        this.#passwordOfHash.set(hash, earlier === undefined || earlier === password ? password : null);
      else this.#ofHashesAlone.push([hash, use]);
    }
  }

  /** The uses of each password that came more than once. */
  repeated(): Use[][] {
    for (const [hash, use] of this.#ofHashesAlone.splice(0)) {
      const password = this.#passwordOfHash.get(hash);
      if (password !== null) this.#add(password ?? hash, use);
    }
    return [...this.#byPassword.values()].filter((uses) => Array.isArray(uses));
  }

  #add(password: string, use: Use): void {
    const earlier = this.#byPassword.get(password);
    if (Array.isArray(earlier)) earlier.push(use);
    else this.#byPassword.set(password, earlier ? [earlier, use] : use);
  }
}

const distinct = (values: (string | undefined)[]): string[] =>
  [...new Set(values)].filter((value) => value !== undefined).sort();

const widestFirst = (a: ReusedPassword, b: ReusedPassword): number =>
  b.accounts.length - a.accounts.length ||
  b.sites.length - a.sites.length ||
  alphabetically(a.accounts.join(), b.accounts.join());

/** Passwords are compared by their fingerprints, so it never sees one. */
export function reusedPasswords(credentials: Source, fingerprint: Fingerprint): Correlated<ReusedPassword> {
  const { dataset } = credentials;
  const isPlaceholder = placeholderMatcher(fingerprint);
  const isReal = (secret: string | undefined): boolean => secret !== undefined && !isPlaceholder(secret);
  const gaps: Gap[] = [];
  const uses = new Uses();
  let [masked, ownerless] = [0, 0];

  for (const { facts } of findingsNeeding(credentials, [AN_ACCOUNT, A_PASSWORD], gaps)) {
    for (const { account, site, isMasked, ...login } of facts.logins) {
      const password = !isMasked && isReal(login.password) ? login.password : undefined;
      const hashes = login.hashes.filter(isReal);
      if (!password && hashes.length === 0) masked += Number(isMasked);
      else if (account) uses.add({ account: account.toLowerCase(), site }, password, hashes);
      else ownerless++;
    }
  }
  if (ownerless > 0 && gaps.length === 0) {
    const message = `No one account stands beside ${counted(ownerless, "leaked password")}, so who reuses them is not known.`;
    gaps.push({ dataset, role: "account", message });
  }
  if (masked > 0) {
    const message = `The service masked ${counted(masked, "password")}, and a masked password cannot be compared.`;
    gaps.push({ dataset, role: "password", message });
  }

  const entries = uses
    .repeated()
    .map((all) => ({
      accounts: distinct(all.map(({ account }) => account)),
      sites: distinct(all.map(({ site }) => site)),
    }))
    .filter(({ accounts, sites }) => accounts.length > 1 || sites.length > 1);
  // A password with several hashes is found once by each.
  const once = new Map(entries.map((entry) => [JSON.stringify(entry), entry]));
  return { entries: [...once.values()].sort(widestFirst), gaps };
}

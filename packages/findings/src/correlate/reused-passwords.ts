// Finds leaked passwords that several accounts share, or that one account uses on several sites.
import { counted } from "@threat-intel/text/counts";
import { byPriority } from "../finding.ts";
import type { Login } from "../reading/facts.ts";
import { placeholderMatcher } from "../reading/placeholders.ts";
import type { Fingerprint } from "../redact/fingerprint.ts";
import { alphabetically, distinct, type Gap, type Rank, raise } from "./source.ts";

export interface ReusedPassword extends Rank {
  amount: number;
  accounts: string[];
  sites: string[];
}

export interface Use extends Rank {
  account: string;
  site: string | undefined;
}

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

function reuseOf(uses: Use[]): ReusedPassword {
  const accounts = distinct(uses.map(({ account }) => account));
  const sites = distinct(uses.map(({ site }) => site));
  const reuse: ReusedPassword = { accounts, sites, amount: accounts.length, severity: "unknown", tags: [] };
  for (const use of uses) raise(reuse, use);
  return reuse;
}

const widestFirst = (a: ReusedPassword, b: ReusedPassword): number =>
  byPriority(a, b) || b.sites.length - a.sites.length || alphabetically(a.accounts.join(), b.accounts.join());

/** Passwords are compared by their fingerprints, so it never sees one. */
export class ReusedPasswords {
  readonly #isPlaceholder: (secret: string) => boolean;
  readonly #uses = new Uses();
  #masked = 0;

  constructor(fingerprint: Fingerprint) {
    this.#isPlaceholder = placeholderMatcher(fingerprint);
  }

  add(use: Use, login: Login): void {
    const isReal = (secret: string | undefined): boolean =>
      secret !== undefined && !this.#isPlaceholder(secret);
    const password = !login.isMasked && isReal(login.password) ? login.password : undefined;
    const hashes = login.hashes.filter(isReal);
    if (password || hashes.length > 0) this.#uses.add(use, password, hashes);
    else if (login.isMasked) this.#masked++;
  }

  gaps(dataset: string): Gap[] {
    const message = `The service masked ${counted(this.#masked, "password")}, and a masked password cannot be compared.`;
    return this.#masked > 0 ? [{ dataset, role: "password", message }] : [];
  }

  entries(): ReusedPassword[] {
    const entries = this.#uses
      .repeated()
      .map(reuseOf)
      .filter(({ accounts, sites }) => accounts.length > 1 || sites.length > 1);
    // A password with several hashes is found once by each.
    const once = new Map(entries.map((entry) => [JSON.stringify([entry.accounts, entry.sites]), entry]));
    return [...once.values()].sort(widestFirst);
  }
}

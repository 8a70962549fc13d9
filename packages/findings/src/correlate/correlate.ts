import type { Model } from "@threat-intel/model";
import type { Fingerprint } from "../redact/fingerprint.ts";
import type { Database } from "../store/database.ts";
import { storedWatchlists } from "../store/watchlists.ts";
import { type ExposedHost, exposedHosts } from "./exposed-hosts.ts";
import { type RansomwareVictims, ransomwareVictims } from "./ransomware.ts";
import { type ReusedPassword, reusedPasswords } from "./reused-passwords.ts";
import { type Correlated, type Source, sourceOf } from "./source.ts";

export interface Correlations {
  reusedPasswords: Correlated<ReusedPassword>;
  exposedHosts: Correlated<ExposedHost>;
  ransomwareMatches: RansomwareVictims;
}

/** Over all open findings. `model` has the roles that the last export knew. */
export function correlate(store: Database, model: Model, fingerprint: Fingerprint): Correlations {
  const watchlists = storedWatchlists(store);
  const source = (dataset: string): Source => sourceOf(store, model, dataset, watchlists);
  return {
    reusedPasswords: reusedPasswords(source("credentials"), fingerprint),
    exposedHosts: exposedHosts({
      vulnerabilities: source("vulnerabilities"),
      cves: source("cves"),
      hosts: source("hosts"),
      ports: source("ports"),
    }),
    ransomwareMatches: ransomwareVictims(source("ransom-victims"), source("ransom-groups"), watchlists),
  };
}

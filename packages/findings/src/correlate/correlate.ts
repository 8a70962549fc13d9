import { executiveMatcher } from "../reading/executives.ts";
import { addressMatcher } from "../reading/host-name.ts";
import type { Fingerprint } from "../redact/fingerprint.ts";
import { storedWatchlists } from "../store/watchlists.ts";
import { type CardsOfBin, cardsByBin } from "./cards.ts";
import { type Leaks, leaks } from "./leaks.ts";
import { type PatchList, patchList } from "./patch-list.ts";
import { type RansomwareVictims, ransomwareVictims } from "./ransomware.ts";
import { type Correlated, type Source, type SourceContext, sourceOf } from "./source.ts";

export interface Correlations extends Leaks {
  patchList: PatchList;
  cardsByBin: Correlated<CardsOfBin>;
  ransomwareMatches: RansomwareVictims;
}

/** Over all open findings that have no mark. */
export function correlate(folder: Omit<SourceContext, "watchlists">, fingerprint: Fingerprint): Correlations {
  const context = { ...folder, watchlists: storedWatchlists(folder.store) };
  const source = (dataset: string): Source => sourceOf(context, dataset);
  const executivesWith = executiveMatcher(context.watchlists.executive ?? []);
  const isExecutive = (account: string): boolean => executivesWith(account).length > 0;
  const isWatched = addressMatcher(context.watchlists.domain ?? []);
  return {
    ...leaks(source("credentials"), { fingerprint, isExecutive, isWatched }),
    patchList: patchList({
      vulnerabilities: source("vulnerabilities"),
      cves: source("cves"),
      hosts: source("hosts"),
      ports: source("ports"),
    }),
    cardsByBin: cardsByBin(folder.store, source("cards")),
    ransomwareMatches: ransomwareVictims(source("ransom-victims"), source("ransom-groups"), context),
  };
}

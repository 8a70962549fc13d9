// What a run may ask of a dataset, and conclude from it.
import type { Dataset, Operation } from "@threat-intel/model";
import { watchedValues } from "../collect/account.ts";
import { formerDomainTest } from "../collect/former-domains.ts";
import type { ListJob } from "../collect/job.ts";
import { formerWatchlists } from "../store/watchlists.ts";
import type { Run } from "./run.ts";
import type { Settings } from "./settings.ts";

export const hasWindow = ({ since, until }: Settings): boolean => since !== undefined || until !== undefined;

export function windowOf({ since, until }: Settings, { dateParameters }: Operation): ListJob["window"] {
  if (!dateParameters || !(since || until)) return undefined;
  return { ...(since && { [dateParameters.from]: since }), ...(until && { [dateParameters.to]: until }) };
}

/** Only exposure resolves. A leak that leaves a list is as leaked as it was. */
export const canResolve = ({ category }: Operation): boolean => category === "exposure";

export function resolutionOf(run: Run, dataset: Dataset, operation: Operation): ListJob["resolution"] {
  if (!canResolve(operation) || hasWindow(run.settings)) return undefined;
  if (dataset.input) return { isExcused: undefined };
  const watched = watchedValues(run.account, "domain");
  if (watched) return { isExcused: formerDomainTest(formerWatchlists(run.store).domain ?? [], watched) };
  if (!run.service.stop.cause) {
    run.settings.warn(
      `${dataset.name}: the watched domains could not be read, so this run resolves nothing.`,
    );
  }
  return undefined;
}

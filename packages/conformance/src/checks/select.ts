import { CannotRunError } from "../errors.ts";
import { type Filter, matcher, selector } from "../patterns.ts";
import type { Check } from "./check.ts";

/** The checks that `--only` and `--skip` leave. A pattern that matches nothing is a mistake. */
export function selectChecks(all: Check[], filter: Filter): Check[] {
  const ids = all.map(({ id }) => id);
  const idle = [...(filter.only ?? []), ...(filter.skip ?? [])].find(
    (pattern) => !ids.some(matcher([pattern])),
  );
  if (idle !== undefined)
    throw new CannotRunError(`No check matches "${idle}". Run with --list to see their ids.`);
  const isSelected = selector(filter);
  const selected = all.filter(({ id }) => isSelected(id));
  if (selected.length === 0)
    throw new CannotRunError("--only and --skip leave no check to run. Widen one of them.");
  return selected;
}

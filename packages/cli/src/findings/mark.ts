// Runs `threat-intel mark`.
import { type MarkOptions, markFindings, readFindings } from "@threat-intel/findings";
import { counted } from "@threat-intel/text/counts";
import type { Context } from "../context.ts";
import { CannotRunError } from "../errors.ts";
import { type FilterFlags, filterOf } from "./filter-flags.ts";
import { shortId } from "./list.ts";

/** Enough to see that `--match ann@` has caught joann@ too. */
const MAX_PREVIEWED = 20;

interface MarkFlags extends FilterFlags, Pick<MarkOptions, "as" | "until" | "note"> {
  yes?: boolean;
}

export async function mark(folder: string, ids: string[], flags: MarkFlags, context: Context): Promise<void> {
  const { terminal } = context;
  const { as, until, note } = flags;
  const filter = filterOf(flags, context);
  const hasFilter = Object.values(filter).some((value) => value !== undefined);
  if (hasFilter === ids.length > 0) {
    throw new CannotRunError("Name the findings either by their ids, or with filters such as --match TEXT.");
  }
  const onWarning = (message: string): void => terminal.warn(`Warning: ${message}`);
  if (hasFilter && !flags.yes) {
    let count = 0;
    for (const finding of readFindings(folder, filter, { sort: "priority", onWarning })) {
      if (++count <= MAX_PREVIEWED) terminal.print(`${shortId(finding)}  ${finding.title}`);
    }
    throw new CannotRunError(`This would mark ${counted(count, "finding")} as ${as}. To do it, add --yes.`);
  }
  const count = await markFindings(folder, {
    ...(hasFilter ? { filter } : { ids }),
    as,
    until,
    note,
    onWarning,
  });
  terminal.print(`Marked ${counted(count, "finding")} as ${as}${until ? `, until ${until}` : ""}.`);
}

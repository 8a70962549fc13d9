// Turns the search for a request body into a finding, or a gap.
import type { EntryBody, EntryKind, Place } from "@threat-intel/model";
import { type Gap, quotedList, setting } from "../gap.ts";
import { type BodySearch, type FoundBody, searchBody } from "./body-search.ts";
import type { Demand } from "./complaint.ts";

/** A kind that is as the contract has it needs no other line, so this note says that it was tried. */
export const BODIES_TRIED = "Its request bodies were tried, and work.";

const EXAMPLE: FoundBody = { value: "NAME", group: "NAME", constants: { NAME: "VALUE" } };

/** Only what differs from the contract. */
export function asEntryBody({ value, group, constants }: FoundBody, kind: EntryKind): EntryBody {
  return {
    ...(value !== kind.valueField && { value }),
    ...(group && group !== kind.groupField && { group }),
    ...(Object.keys(constants).length > 0 && { constants }),
  };
}

function problemWith(open: Demand | undefined, demands: Demand[]): string {
  if (open)
    return `The body needs "${open.field}", which may be ${quotedList(open.choices.map(String), "or")}.`;
  const asked = [...new Set(demands.map(({ field }) => field))];
  const hint = asked.length > 0 ? ` The server asked for ${quotedList(asked)}.` : "";
  return `No request body that was tried works.${hint}`;
}

/** Undefined, with a gap, if no body works or if several do. `describe` gives a body as the profile has it. */
export async function settle(
  search: BodySearch,
  place: Place,
  gaps: Gap[],
  describe: (body: FoundBody) => unknown,
) {
  const { body, demands } = await searchBody(search);
  if (body && !body.open) return body;
  const line = setting(`${place.at(-1)}`, describe(body ?? EXAMPLE));
  const remedy = `Add ${line}, with what the provider's documentation says.`;
  gaps.push({ place, problem: problemWith(body?.open, demands), remedy });
  return undefined;
}

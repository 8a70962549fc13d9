// Whether creates, updates and deletes do what they say, and nothing else.
import type { Model, Operation } from "@threat-intel/model";
import { Watchlist } from "../../discovery/watchlist.ts";
import type { Collection } from "../../writes/collection.ts";
import { valueFormOf } from "../../writes/reserved.ts";
import { type Check, check } from "../check.ts";
import { judgeCreatesAtOnce } from "./create.ts";
import { judgeWrite } from "./cycle.ts";
import { countRule, judgeDeletesAtOnce, judgeGoneId, judgeRepeatedId } from "./delete.ts";
import { judgeInDepth } from "./in-depth.ts";
import { judgeCreatedText, judgeUpdatedText } from "./round-trip.ts";
import { judgeMoved } from "./update.ts";

interface WriteRule extends Pick<Check, "exchangeRule"> {
  name: string;
  expected: string;
  /** Without a judge of its own, the kind's cycle decides it. */
  judge?(collection: Collection): Promise<void>;
  appliesTo?(watchlist: Watchlist): boolean;
  /** It is a MUST only if the specification shows the request body. */
  needsStatedBody?: boolean;
}

const isEntry = (watchlist: Watchlist): boolean => watchlist.isEntry;
const holdsFreeText = ({ exampleValue }: Watchlist): boolean => valueFormOf(exampleValue) === "text";

const REFUSED: WriteRule = { name: "refused", expected: "A write that is refused changes nothing" };
const ROUND_TRIP = {
  name: "round-trip",
  expected: "Text comes back as it was sent, in any script",
  appliesTo: holdsFreeText,
};

const RULES: Record<string, WriteRule[]> = {
  create: [
    { name: "shown", expected: "What was created is listed, once and in its group" },
    REFUSED,
    {
      name: "stats",
      expected: "The statistics follow creates and deletes, and never fall below zero",
      appliesTo: isEntry,
    },
    {
      name: "filter",
      expected: "A new entry is listed under its own group and no other",
      appliesTo: isEntry,
    },
    { ...ROUND_TRIP, judge: judgeCreatedText },
    {
      name: "concurrent",
      expected: "Creates that arrive together are all stored, each with its own id",
      judge: judgeCreatesAtOnce,
    },
  ],
  update: [
    { name: "shown", expected: "An update shows in the list, on its own record and no other" },
    REFUSED,
    { ...ROUND_TRIP, judge: judgeUpdatedText },
    {
      name: "moved",
      expected: "An update that names another group moves the entry there",
      judge: judgeMoved,
      appliesTo: isEntry,
      needsStatedBody: true,
    },
  ],
  delete: [
    { name: "shown", expected: "What was deleted is no longer listed, and all else is" },
    { name: "count", expected: "`count` is the number of items removed", exchangeRule: countRule(false) },
    REFUSED,
    {
      name: "count-repeated",
      expected: "An id that a batch repeats is counted once",
      judge: judgeRepeatedId,
      exchangeRule: countRule(true),
    },
    { name: "count-gone", expected: "An id that is already gone is not counted", judge: judgeGoneId },
    {
      name: "count-concurrent",
      expected: "Deletes of one id that arrive together count it once between them",
      judge: judgeDeletesAtOnce,
    },
  ],
};

function writeCheck(operation: Operation, rule: WriteRule): Check {
  const { name, expected, judge, needsStatedBody, exchangeRule } = rule;
  return check(`writes/${name}`, operation, {
    expected,
    exchangeRule,
    spec: name.startsWith("count") ? "Part 2, Batch delete result" : "Part 4, Watchlist groups and entries",
    level: needsStatedBody && !operation.stated.requestBody ? "SHOULD" : "MUST",
    run: (session) =>
      judge ? judgeInDepth(session, operation, judge) : judgeWrite(session, operation, `writes/${name}`),
  });
}

export function writeChecks(operation: Operation, model: Model): Check[] {
  if (!operation.watchlist || operation.isRead) return [];
  const watchlist = new Watchlist(model, operation.watchlist.kind);
  return (RULES[operation.watchlist.action] ?? [])
    .filter(({ appliesTo }) => appliesTo?.(watchlist) ?? true)
    .map((rule) => writeCheck(operation, rule));
}

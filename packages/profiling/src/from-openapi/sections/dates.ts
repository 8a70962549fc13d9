// A list's date parameters.

import type { OperationProfile } from "@threat-intel/model";
import { isNamedLikeDate, isNamedLikeEnd } from "../../names/dates.ts";
import { listedStyleOf } from "../../names/paging.ts";
import { wordsOf } from "../../names/words.ts";
import type { Described, QueryParameter } from "../document/described.ts";
import { mayBe } from "../document/members.ts";
import { textOf } from "../document/resolver.ts";
import { listed } from "../notes.ts";

export function isDateParameter({ name, shape }: QueryParameter): boolean {
  if (textOf(shape.keywords.format).startsWith("date")) return true;
  // Without a format, `after` may be a cursor and `start` an offset, and a number named `from` an offset too.
  if (mayBe(shape, "string") && /^(from|to|since|until)$/.test(wordsOf(name))) return true;
  return isNamedLikeDate(name) && !listedStyleOf(name);
}

export function importDates(described: Described): OperationProfile["dates"] {
  const { operation, query, isQueryComplete, note } = described;
  const ours = operation.dateParameters;
  if (!ours) return undefined;
  const hasParameter = (name: string): boolean => query.some((parameter) => parameter.name === name);
  if (hasParameter(ours.from) && hasParameter(ours.to)) return undefined;

  const dates = query.filter(isDateParameter);
  if (dates.length === 0) return isQueryComplete ? "ignored" : undefined;
  const [from, ...otherStarts] = dates.filter(({ name }) => isNamedLikeEnd(name, "from"));
  const [to, ...otherEnds] = dates.filter(({ name }) => isNamedLikeEnd(name, "to"));
  if (!from || !to || otherStarts.length + otherEnds.length > 0) {
    note(
      "gap",
      `No single date window is among ${listed(dates.map(({ name }) => name))}. Set dates.`,
      "dates",
    );
    return undefined;
  }
  if (!mayBe(from.shape, "string") || from.shape.keywords.format === "date-time") {
    note(
      "assumption",
      `${listed([from.name])} takes a time, and is taken to accept YYYY-MM-DD too.`,
      "dates",
    );
  }
  return { from: from.name, to: to.name };
}

// What servers call the two ends of a date window.
import { lettersOf, wordsOf } from "./words.ts";

export type DateNames = { from: string; to: string };

/** Likeliest first. */
export const DATE_PARAMETERS: DateNames[] = [
  ["from", "to"],
  ["since", "until"],
  ["from_date", "to_date"],
  ["startDate", "endDate"],
  ["start_date", "end_date"],
  ["dateFrom", "dateTo"],
  ["date_from", "date_to"],
  ["createdAfter", "createdBefore"],
  ["created_after", "created_before"],
  ["created_at__gte", "created_at__lt"],
  ["created[gte]", "created[lt]"],
  ["filter[from]", "filter[to]"],
  ["min_date", "max_date"],
  ["start", "end"],
  ["after", "before"],
  ["begin", "till"],
  ["earliest", "latest"],
  ["date__gt", "date__lte"],
].map(([from = "", to = ""]) => ({ from, to }));

/** Whether a name is that end of a usual pair, or has the word that tells it from the other end. */
export function isNamedLikeEnd(name: string, end: keyof DateNames): boolean {
  const words = wordsOf(name).split(" ");
  return DATE_PARAMETERS.some((pair) => {
    const otherEnd = wordsOf(pair[end === "from" ? "to" : "from"]).split(" ");
    const isTelling = (word: string): boolean => words.includes(word) && !otherEnd.includes(word);
    return lettersOf(pair[end]) === lettersOf(name) || wordsOf(pair[end]).split(" ").some(isTelling);
  });
}

export const isNamedLikeDate = (name: string): boolean =>
  /date|\b(day|time|at|created|updated|published|discovered|seen)\b/.test(wordsOf(name));

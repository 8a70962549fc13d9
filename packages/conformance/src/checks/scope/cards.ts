// Whether a response holds cards that lie under no watched BIN.
import { stringsIn } from "@threat-intel/model";
import { Watchlist } from "../../discovery/watchlist.ts";
import type { Exchange } from "../../http/exchange.ts";
import { listOf } from "../../http/expect.ts";
import { skip } from "../../http/outcome.ts";
import type { Session } from "../../http/session.ts";
import { fieldOf, isInteger, recordsIn } from "../../json.ts";
import { visibleRuns } from "../records/masking.ts";
import type { ScopedQuery } from "./query.ts";

/** The BIN of each entry. One that is listed as a number has lost its zeros. */
export function binsOf(watchlist: Watchlist, entries: unknown[]): string[] {
  return entries.map((entry) => {
    const value = watchlist.listedValue(entry);
    const texts = isInteger(value) ? [`${value}`.padStart(6, "0")] : stringsIn(value ?? entry);
    const bins = texts.filter((text) => /^\d{6,}$/.test(text));
    return (bins.length === 1 && bins[0]) || skip("the list does not show entries' values");
  });
}

export async function watchedBins(session: Session, { kind }: ScopedQuery): Promise<string[]> {
  const watchlist = new Watchlist(session.model, kind);
  return binsOf(watchlist, listOf(await session.send({ operation: watchlist.operations.list })));
}

/** The digits that show at the start of each card's number. */
export function cardStarts({ request: { operation }, json }: Pick<Exchange, "request" | "json">): string[] {
  const properties = Object.entries(operation.success.statedRecord.properties ?? {});
  const [numberField = ""] = properties.find(([, schema]) => schema["x-masked"]) ?? [];
  return recordsIn(operation, json).map((record) => visibleRuns(`${fieldOf(record, numberField)}`)[0] ?? "");
}

/** A card that shows fewer digits than a BIN has gets the benefit of the doubt. */
export const isUnwatched = (start: string, bins: string[]): boolean =>
  start !== "" && !bins.some((bin) => start.startsWith(bin) || bin.startsWith(start));

// Counts the leaked cards of each BIN.
import { needsAction } from "../store/conditions.ts";
import type { Database } from "../store/database.ts";
import type { Correlated, Source } from "./source.ts";

export interface CardsOfBin {
  bin: string;
  cards: number;
}

export const cardsByBin = (store: Database, { dataset, gaps }: Source): Correlated<CardsOfBin> => ({
  entries: store.all(
    `SELECT scope AS bin, count(*) AS cards FROM lists CROSS JOIN tracked ON tracked.list = lists.number
     WHERE dataset = :dataset AND ${needsAction()} GROUP BY scope ORDER BY cards DESC, scope`,
    { dataset },
  ),
  gaps,
});

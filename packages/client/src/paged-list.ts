import type { Paging } from "@threat-intel/types";

export interface Page<Item, Position = Paging> {
  data: Item[];
  paging: Position;
}

/** A list that is fetched as it is used, afresh each time. `for await` yields every record. */
export interface PagedList<Item, Position = Paging> extends AsyncIterable<Item> {
  /** Yields every page. */
  pages(): AsyncIterableIterator<Page<Item, Position>>;
  /** Fetches one page: by default the first. */
  page(number?: number): Promise<Page<Item, Position>>;
  /** Fetches every record into memory. */
  toArray(): Promise<Item[]>;
}

// Requests pages before the walk comes to them. Such a page, or its failure, counts only once the walk does.

import { styleOf } from "@threat-intel/model";
import type { Reply } from "../http/exchange.ts";
import type { Layout } from "./layout.ts";
import type { ServerPage, Token } from "./page.ts";
import type { Position } from "./position.ts";

export class Prefetcher {
  private readonly replies = new Map<Token | undefined, Promise<Reply>>();
  private readonly request: (token: Token | undefined) => Promise<Reply>;

  constructor(request: (token: Token | undefined) => Promise<Reply>) {
    this.request = request;
  }

  /** The reply for a page. It is kept, so that asking again sends no request. */
  get(token: Token | undefined): Promise<Reply> {
    const reply = this.replies.get(token) ?? this.request(token);
    this.replies.set(token, reply);
    return reply;
  }

  /** Forgets every reply but that of the next page and the predicted ones, and requests those predicted. */
  advance(next: Token | undefined, predicted: Token[]): void {
    for (const token of this.replies.keys()) {
      const isWanted = token === next || predicted.some((wanted) => wanted === token);
      if (!isWanted) this.replies.delete(token);
    }
    for (const token of predicted) this.get(token).catch(() => {});
  }
}

/** The tokens of up to `count` pages from `next` on, as far as totals predict them. A cursor or link has none. */
export function predictTokens(page: ServerPage, next: Position, { paging }: Layout, count: number): Token[] {
  const { token, after } = styleOf(paging);
  if (token !== "number" || !after) return [];
  // A page that has more after it is taken to be full.
  const pageSize = page.records.length;
  const totalPages = page.totalPages ?? (pageSize && Math.ceil((page.totalRecords ?? 0) / pageSize));
  const length = Math.min(count, totalPages - next.number + 1);
  const step = Number(after(0, page.records, paging));
  return Array.from({ length }, (_, index) => Number(next.token) + index * step);
}

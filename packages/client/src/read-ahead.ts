interface ReadAhead<Reply> {
  /** Has these pages under way, and no others. */
  cover(from: number, to: number): void;
  /** Gives a page, and fetches it now unless it is under way. */
  take(page: number | undefined): Promise<Reply>;
  stop(): void;
}

/** Fetches pages on a guess. A page, or its failure, counts only once it is taken. */
export function readAhead<Reply>(
  fetchPage: (page: number | undefined, stop?: AbortSignal) => Promise<Reply>,
): ReadAhead<Reply> {
  const underWay = new Map<number | undefined, { reply: Promise<Reply>; controller: AbortController }>();

  function cover(from: number, to: number): void {
    for (const [page = 0, { controller }] of underWay) {
      if (page >= from && page <= to) continue;
      controller.abort();
      underWay.delete(page);
    }
    for (let page = from; page <= to; page++) {
      if (underWay.has(page)) continue;
      const controller = new AbortController();
      const reply = fetchPage(page, controller.signal);
      reply.catch(() => {});
      underWay.set(page, { reply, controller });
    }
  }

  return {
    cover,
    take(page) {
      const reply = underWay.get(page)?.reply ?? fetchPage(page);
      underWay.delete(page);
      return reply;
    },
    stop: () => cover(1, 0),
  };
}

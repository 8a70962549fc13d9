import type { Json } from "../contract.ts";
import { assign, edit, on, refusal, type ServerPlan, type Tamper } from "../proxy.ts";
import { is, keyed, when } from "../tampers.ts";
import { isPaged, type LegalServers, scenario, tampering } from "./server.ts";

/** Numbers pages otherwise. `toOuter` gives the number that clients see for the mock's page. */
function renumbering(toOuter: (page: number) => number, current = toOuter): Tamper {
  return on(isPaged, async ({ query }, send) => {
    const inner = Array.from({ length: 9 }, (_, index) => index + 1).find(
      (page) => `${toOuter(page)}` === query.page,
    );
    if (query.page && !inner) return refusal(400);
    const reply = await send({ query: { ...query, page: `${inner ?? 1}` } });
    const { paging } = reply.body;
    assign(paging, {
      nextPage: paging?.nextPage && toOuter(paging.nextPage),
      currentPage: paging?.currentPage && current(paging.currentPage),
    });
    return reply;
  });
}

/** Each list gains a record at its head between the first two reads of it, or between any two. */
function growing(isEndless: boolean): ServerPlan {
  const reads = new Map<string, number>();
  return {
    tamper: on(
      is("listCves", "listVulnerabilities"),
      keyed(async ({ operation: { id }, query }, send) => {
        const count = (reads.get(id) ?? 0) + (query.page === "2" ? 1 : 0);
        reads.set(id, count);
        const pages = await Promise.all(["1", "2", "3"].map((page) => send({ query: { page } })));
        const all = pages
          .flatMap(({ body }) => body.data)
          .slice(Math.max(0, 3 - (isEndless ? count : Math.min(count, 1))));
        const [page, totalPages] = [Number(query.page ?? 1), Math.ceil(all.length / 3)];
        const paging = {
          hasMore: page < totalPages,
          nextPage: page < totalPages ? page + 1 : null,
          pageSize: 3,
          totalPages,
          totalRecords: all.length,
          currentPage: page,
        };
        return { status: 200, body: { data: all.slice(page * 3 - 3, page * 3), paging } };
      }),
    ),
  };
}

/** An endless newest-first list, which gains cards between any two requests. */
function newestFirst(gain = 1): ServerPlan {
  let newest = 1000;
  const cardsOf: Tamper = edit(({ data, paging }, { query }) => {
    const page = Number(query.page ?? 1);
    newest += gain;
    const top = newest - (page - 1) * 3;
    for (const [index, card] of data.entries()) card.cardid = `card-${top - index}`;
    assign(paging, { hasMore: true, nextPage: page + 1 });
  });
  const hasOneBin = on(
    is("listBinEntries"),
    edit((entries) => entries.filter(({ bin }: Json) => bin !== "000456")),
  );
  return {
    scenario: { records: 1000 },
    tamper: (asked, send) => (asked.operation.id === "listPaymentCards" ? cardsOf : hasOneBin)(asked, send),
  };
}

export const paging: LegalServers = {
  "has lists of one page": scenario({ records: 2 }),
  "has lists that fill their last page": scenario({ records: 6 }),
  "has lists longer than the walk": scenario({ records: 1000 }),
  "counts pages from 0": tampering(renumbering((page) => page - 1)),
  "pages by offset": tampering(
    renumbering(
      (page) => (page - 1) * 3,
      (page) => page,
    ),
  ),
  "pages by falling cursors": tampering(renumbering((page) => 9000 - page * 37)),
  "gives the records in hand as pageSize": tampering(
    on(
      isPaged,
      edit(({ paging, data }) => assign(paging, { pageSize: data.length })),
    ),
  ),
  "ends its cards with an empty page": tampering(
    on(
      is("listPaymentCards"),
      edit(({ paging }, { query }) => assign(query.page === "3" && paging, { hasMore: true, nextPage: 4 })),
    ),
  ),
  "ignores page where it is not stated": tampering(
    on(
      (each) => each.id !== "listPaymentCards",
      ({ query: { page: _, ...query } }, send) => send({ query }),
    ),
  ),
  "refuses page where it is not stated": tampering(({ query }, send) =>
    query.page && !query.bin ? refusal(400) : send(),
  ),
  "repeats the last page past the end": tampering(({ query }, send) =>
    send(Number(query.page) > 3 ? { query: { ...query, page: "3" } } : {}),
  ),
  "crashes past the last page": tampering(({ query }, send) =>
    Number(query.page) > 3 ? refusal(500) : send(),
  ),
  "lists a subdomain on two pages": tampering(
    on(
      is("listSubdomains"),
      edit(({ data }) => assign(data[0], { input: "*.example.com" })),
    ),
  ),
  "changes once while it is read": () => growing(false),
  "keeps changing while it is read": () => growing(true),
  "has a growing newest-first list that is longer than the walk": newestFirst,
  "has a newest-first list that gains over a page at each request": () => newestFirst(4),
  "counts an empty page after its last": () => ({
    scenario: { records: 6 },
    tamper: on(
      isPaged,
      edit(({ paging }) => assign(paging?.totalPages && paging, { totalPages: 3 })),
    ),
  }),
  "gives a cursor as the currentPage of its only page": () => ({
    scenario: { records: 2 },
    tamper: on(
      isPaged,
      edit(({ paging }) => assign(paging?.currentPage && paging, { currentPage: 1700000000 })),
    ),
  }),
  "looks at the page number before the scope": tampering(
    when(
      ({ query }) => query.bin?.startsWith("009") && query.page,
      () => refusal(404, "No such page"),
    ),
  ),
};

import type { Json } from "../contract.ts";
import { assign, edit, refusal, type Tamper } from "../proxy.ts";
import { keyed } from "../tampers.ts";
import { cards, fault, only, onPage, statedIds } from "./fault.ts";

const withRecordsOf = (page: number, other: string, mix: (own: Json[], others: Json[]) => Json[]): Tamper =>
  keyed(async ({ query }, send) => {
    const reply = await send();
    if (query.page === `${page}`)
      reply.body.data = mix(reply.body.data, (await send({ query: { ...query, page: other } })).body.data);
    return reply;
  });

export const paging = [
  fault("paging/next-page", "names a next page on the last", () =>
    onPage(3, ({ paging }) => assign(paging, { nextPage: 4 })),
  ),
  fault("paging/next-page", "ends with a nextPage of 0", () =>
    onPage(3, ({ paging }) => assign(paging, { nextPage: 0 })),
  ),
  fault("paging/next-page", "has more, but no next page", () =>
    onPage(2, ({ paging }) => assign(paging, { nextPage: null })),
  ),
  fault("paging/advances", "names its own page as the next", () =>
    onPage(2, ({ paging }) => assign(paging, { nextPage: 2 })),
  ),
  fault("paging/advances", "leads back to the first page", () =>
    onPage(3, ({ paging }) => assign(paging, { hasMore: true, nextPage: 1 })),
  ),
  fault("paging/advances", "never ends", () =>
    edit(({ paging }, { query }) => assign(paging, { hasMore: true, nextPage: Number(query.page ?? 1) + 1 })),
  ),
  fault(
    "paging/page-parameter",
    "refuses a page that it promised",
    () =>
      ({ query }, send) =>
        query.page === "3" ? refusal(404) : send(),
  ),
  fault(
    "paging/page-parameter",
    "ignores page",
    () =>
      ({ query: { page: _, ...query } }, send) =>
        send({ query }),
    cards,
  ),
  fault("paging/page-size", "overfills a later page", () =>
    onPage(2, ({ paging }) => assign(paging, { pageSize: 2 })),
  ),
  fault("paging/full-pages", "leaves out the last record of each page", () =>
    edit(({ data }) => void data.pop()),
  ),
  fault("paging/no-overlap", "repeats a page", () => withRecordsOf(2, "1", (_, others) => others)),
  fault(
    "paging/no-overlap",
    "overlaps by one record",
    () => withRecordsOf(3, "2", (own, others) => [others.at(-1), ...own.slice(1)]),
    statedIds,
  ),
  fault("paging/totals", "counts one record too many", () =>
    edit(({ paging }) => assign(paging, { totalRecords: 9 })),
  ),
  fault("paging/totals", "counts one page too many", () =>
    edit(({ paging }) => assign(paging, { totalPages: 4 })),
  ),
  fault("paging/totals", "counts only the page in hand", () =>
    edit(({ paging, data }) => assign(paging, { totalRecords: data.length })),
  ),
  fault("paging/totals", "changes its total on the last page", () =>
    onPage(3, ({ paging }) => assign(paging, { totalRecords: 2 })),
  ),
  fault("paging/totals", "loses a record", () => onPage(2, ({ data }) => void data.pop())),
  fault(
    "paging/totals",
    "undercounts a list longer than the walk",
    () => edit(({ paging }) => assign(paging, { totalPages: 30 })),
    { scenario: { records: 100 } },
  ),
  fault("paging/current-page", "is always on page 1", () =>
    edit(({ paging }) => assign(paging, { currentPage: 1 })),
  ),
  fault("paging/current-page", "is one page behind", () =>
    edit(({ paging }) => assign(paging, { currentPage: paging.currentPage - 1 })),
  ),
  fault("paging/complete", "ends a page early", () =>
    onPage(2, ({ paging }) =>
      assign(paging, { hasMore: false, nextPage: null, totalPages: 2, totalRecords: 6 }),
    ),
  ),
  fault("paging/complete", "ends on its first page", () =>
    onPage(1, ({ paging }) => assign(paging, { hasMore: false, nextPage: null })),
  ),
  fault("paging/complete", "jumps over a page", () =>
    onPage(1, ({ paging }) => assign(paging, { nextPage: 3 })),
  ),
  fault(
    "paging/last-page",
    "leads to an empty page after a full one",
    () => onPage(2, ({ paging }) => assign(paging, { hasMore: true, nextPage: 3 })),
    { scenario: { records: 6 } },
  ),
  fault(
    "paging/last-page",
    "counts an empty page after a list that is longer than the walk",
    () => edit(({ paging }) => assign(paging, { totalPages: 34 })),
    { scenario: { records: 99 }, ...only("listCves", "listSubdomains") },
  ),
  fault("paging/empty-page", "gives null for no records", () =>
    onPage(4, (body) => ({ ...body, data: null })),
  ),
  fault(
    "paging/past-the-end",
    "refuses the page after the last",
    () =>
      ({ query }, send) =>
        query.page === "4" ? refusal(400) : send(),
  ),
  fault(
    "paging/no-overlap",
    "has no stable order",
    () => {
      let walks = 0;
      return keyed(async ({ query }, send) => {
        if (!query.page) walks++;
        const reply = await send();
        if (query.page === "2")
          reply.body.data[0] = (await send({ query: { ...query, page: "1" } })).body.data[0];
        if (walks % 2 === 0) reply.body.data.reverse();
        return reply;
      });
    },
    only("listCves", "listVulnerabilities"),
  ),
];

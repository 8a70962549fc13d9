// The fault catalogue: breaches of the specification, each with the rule whose checks must catch it.
import type { Scenario } from "@threat-intel/mock";
import { type Json, kinds, type Operation, operation } from "./contract.ts";
import {
  type Asked,
  ask,
  assign,
  authorization,
  edit,
  type Reply,
  refusal,
  replace,
  type Send,
  type Tamper,
} from "./proxy.ts";

export interface Fault {
  /** `area/rule`, with `*` for any text. The fault is planted in turn on each operation that has such a check. */
  rule: string;
  name: string;
  /** Makes a tamper for the operation's requests, with state of its own. */
  plant(target: Operation): Tamper;
  where?: (target: Operation) => boolean;
  /** The tamper sees the requests of every operation. */
  isWide?: boolean;
  scenario?: Scenario;
  /** Another rule that must run, to draw the answer that holds the fault. */
  alongside?: string;
}

const fault = (rule: string, name: string, plant: Fault["plant"], more?: Partial<Fault>): Fault => ({
  rule,
  name,
  plant,
  ...more,
});
const only = (...ids: string[]) => ({ where: ({ id }: Operation) => ids.includes(id) });
const action = (name: string) => ({ where: (target: Operation) => target.action === name });
const entries = (name: string) => ({
  where: (target: Operation) => target.action === name && target.kind !== "group",
});
const statedIds = only("listPaymentCards", "listCves", "listVulnerabilities");
const statedLists = only("listPaymentCards", "listCves", "listVulnerabilities", "listSubdomains");
const cards = only("listPaymentCards");
const html = { raw: "<html>Oops</html>", headers: { "content-type": "text/html" } };

const hasKey = (asked: Asked): boolean => asked.authorization === authorization;
/** Leaves alone the requests that have no valid key. */
const keyed =
  (tamper: Tamper): Tamper =>
  (asked, send) =>
    hasKey(asked) ? tamper(asked, send) : send();
const onPage = (page: number, change: (body: Json) => Json): Tamper =>
  edit((body, { query }) => (Number(query.page ?? 1) === page ? change(body) : undefined));
const lastCard = (cardnumber: string) => () => onPage(3, ({ data }) => assign(data.at(-1), { cardnumber }));
const listed = async (send: Send, { kind }: Operation): Promise<Json[]> =>
  (await ask(send, operation(kind, "list"))).body;
const valueField = ({ kind }: Operation): string => kinds[kind]?.valueField ?? "name";
const deleted = (count: number): Reply => ({ status: 200, body: { success: true, count } });
const withRecordsOf = (page: number, other: string, mix: (own: Json[], others: Json[]) => Json[]): Tamper =>
  keyed(async ({ query }, send) => {
    const reply = await send();
    if (query.page === `${page}`)
      reply.body.data = mix(reply.body.data, (await send({ query: { ...query, page: other } })).body.data);
    return reply;
  });

const route = [
  fault("route/answers", "refuses its method", () => () => refusal(405)),
  // Nothing says what id a ransomware group's detail takes, so its 404 proves nothing.
  fault("route/answers", "is gone", () => () => refusal(404), { where: ({ id }) => id !== "getRansomGroup" }),
  fault("route/answers", "answers 500", () => () => refusal(500)),
  fault("route/answers", "answers 503 for good", () => () => refusal(503)),
  fault("route/answers", "redirects", () => () => ({ status: 302, headers: { location: "/login" } })),
  fault("route/answers", "drops the connection", () => () => ({ status: 0, drop: true })),
  fault("route/answers", "refuses the right key", () => () => refusal(401)),
  fault(
    "route/answers",
    "answers 500 on its last page",
    () =>
      ({ query }, send) =>
        query.page === "3" ? refusal(500) : send(),
    {
      where: ({ envelope }) => envelope === "page",
    },
  ),
  fault("route/answers", "refuses the stated request", () => keyed(() => refusal(400)), {
    where: ({ id, action }) =>
      action === "delete" ||
      [
        "getRansomStats",
        "createWatchlistGroup",
        "createRansomEntry",
        "updateKeywordEntry",
        "getCve",
        "listPaymentCards",
        "listWatchlistGroups",
        "listBinEntries",
      ].includes(id),
  }),
  fault(
    "route/answers",
    "misses a stated field",
    () => keyed(() => refusal(422, "A title of 1 to 80 characters is required")),
    only("createWatchlistGroup", "createRansomEntry", "updateKeywordEntry"),
  ),
  fault("route/answers", "answers 500 for an unknown id", () => replace(404, refusal(500)), {
    ...only("getCve", "getRansomGroup"),
    alongside: "errors/unknown-id",
  }),
  fault("route/answers", "stores, then answers 500", () => replace(200, refusal(500)), action("create")),
];

const schema = [
  fault("schema/body", "answers HTML", () => replace(200, html)),
  fault("schema/body", "cuts its JSON short", () => replace(200, { raw: '{"data":[{"password":"hunter2"' })),
  fault(
    "schema/body",
    "loses paging on a later page",
    () => onPage(2, ({ data }) => ({ data })),
    statedLists,
  ),
  fault("schema/records", "ends with a record that is no object", () =>
    edit((body) => void (body.paging?.hasMore || (body.data ?? body).push("record"))),
  ),
  fault(
    "schema/records",
    "spoils a card of the second BIN only",
    () => edit(({ data }, { query }) => assign(query.bin === "000456" && data[1], { userid: 7 })),
    cards,
  ),
  fault(
    "schema/body",
    "gives a link that is no URL",
    () => edit(({ data }) => assign(data, { link: "/cves/1" })),
    only("getCve"),
  ),
  fault("schema/assumed", "is not as assumed", () =>
    edit((body) => {
      if (Array.isArray(body)) return body.map((entry) => ({ ...entry, id: true }));
      return body.paging ? assign(body.paging, { totalPages: "many" }) : { id: true, status: 1, data: 1 };
    }),
  ),
];

const records = [
  fault("records/masked-*", "shows a whole number", lastCard("0001234567890123")),
  fault("records/masked-*", "shows a whole number in groups", lastCard("0001 2345 6789 0123")),
  fault("records/masked-*", "shows a whole number with dashes", lastCard("0001-2345-6789-0123")),
  fault("records/masked-*", "shows one digit too many", lastCard("000123456***0123")),
  fault("records/masked-*", "shows the first twelve", lastCard("000123456789****")),
  fault("records/masked-*", "shows the last eight", lastCard("0001****67890123")),
  fault("records/filter", "gives a card of another BIN", lastCard("00099945****0123"), cards),
  fault("records/filter", "ignores the filter", () => (_, send) => send({ query: {} }), entries("list")),
  fault(
    "records/filter",
    "filters everything out",
    () => edit((_, { query }) => (query.watchlistid ? [] : undefined)),
    entries("list"),
  ),
  fault(
    "records/filter",
    "refuses the filter",
    () =>
      ({ query }, send) =>
        query.watchlistid ? refusal(400) : send(),
    entries("list"),
  ),
  fault(
    "records/filter",
    "ignores the filter, and its entries name no group",
    () => async (_, send) => {
      const reply = await send({ query: {} });
      return { ...reply, body: reply.body.map(({ id }: Json) => ({ id })) };
    },
    entries("list"),
  ),
  fault(
    "records/asked-for",
    "always gives the first record",
    ({ id }) =>
      (_, send) =>
        send({ id: id === "getCve" ? "CVE-2099-10000" : "1" }),
  ),
  fault("records/unique-ids", "lists a record twice", () => edit((body) => [...body, body[0]])),
  ...Object.values<Json>(kinds).map(({ statistic }) =>
    fault("records/counts", `counts one too many ${statistic}`, () =>
      edit((body) => assign(body, { [statistic]: body[statistic] + 1 })),
    ),
  ),
];

const paging = [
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
    "paging/past-the-end",
    "refuses the page after the last",
    () =>
      ({ query }, send) =>
        query.page === "4" ? refusal(400) : send(),
  ),
];

const accepts = (isAccepted: (header?: string) => unknown) => (): Tamper => (asked, send) =>
  send(isAccepted(asked.authorization) ? { authorization } : {});

const auth = [
  fault(
    "auth/no-key",
    "serves a request with no key",
    accepts((header) => !header),
  ),
  fault("auth/no-key", "answers 200 with an error", () => replace(401, { status: 200 })),
  fault(
    "auth/wrong-key",
    "takes any key",
    accepts((header) => header),
  ),
  fault("auth/wrong-key", "crashes on a wrong key", () => replace(401, { status: 500 })),
  fault(
    "auth/whole-key",
    "takes a key that starts right",
    accepts((header) => header?.startsWith(authorization)),
  ),
  fault(
    "auth/whole-key",
    "takes the start of the key",
    accepts((header) => header && authorization.startsWith(header)),
  ),
  fault("auth/not-needed", "wants a key", () => (asked, send) => (hasKey(asked) ? send() : refusal(401))),
];

const errors = [
  fault("errors/missing-*", "serves a request without its parameter", () =>
    replace(400, { status: 200, body: { data: [] } }),
  ),
  fault("errors/missing-*", "answers 403 without its parameter", () => replace(400, { status: 403 })),
  fault("errors/unknown-id", "serves an unknown id", () => replace(404, { status: 200, body: { data: {} } })),
  fault(
    "errors/body",
    "refuses in HTML",
    () => (asked, send) => (hasKey(asked) ? send() : { status: 401, ...html }),
  ),
  fault(
    "errors/body",
    "refuses with no body",
    () => (asked, send) => (hasKey(asked) ? send() : { status: 401, raw: "" }),
  ),
  fault("errors/billing", "denies with 402", () => replace(403, { status: 402 }), {
    scenario: { billing: "denied" },
  }),
];

const watched = (query: Asked["query"]): Asked["query"] =>
  query.bin ? { bin: "000123" } : query.email ? { email: "alice@example.com" } : { domain: "example.com" };

const scope = [
  fault(
    "scope/outside",
    "serves what is on no watchlist",
    () =>
      ({ query }, send) =>
        send({ query: watched(query) }),
  ),
  fault("scope/outside", "answers an empty list", () => replace(403, { status: 200, body: { data: [] } })),
  fault("scope/outside", "answers 400 for whatever is on no watchlist", () => replace(403, { status: 400 })),
  fault("scope/inside", "refuses what is on a watchlist", () => keyed(() => refusal(403))),
  fault(
    "scope/follows",
    "keeps to the scope that it started with",
    () =>
      ({ query }, send) =>
        /009\d|conformance/.test(Object.values(query).join()) ? refusal(403) : send(),
  ),
  fault("scope/follows", "keeps serving what was removed", () => {
    const served = new Map<string, Reply>();
    return async ({ query }, send) => {
      const reply = served.get(JSON.stringify(query)) ?? (await send());
      if (reply.status === 200) served.set(JSON.stringify(query), reply);
      return reply;
    };
  }),
];

const frozenStatistic = ({ kind }: Operation, keep: (old: number, now: number) => number): Tamper => {
  let old = 2;
  return edit((body, asked) => {
    if (asked.operation.action !== "stats") return;
    old = keep(old, body[kinds[kind].statistic]);
    assign(body, { [kinds[kind].statistic]: old });
  });
};

const writes = [
  fault(
    "writes/shown",
    "does not store what it creates",
    () => keyed(({ body }) => ({ status: 200, body: { id: 900, ...body } })),
    action("create"),
  ),
  fault(
    "writes/shown",
    "stores twice",
    (target) =>
      keyed(async ({ body }, send) => {
        await send({ body: { ...body, [valueField(target)]: `${body[valueField(target)]} ` } });
        return send();
      }),
    only("createWatchlistGroup", "createKeywordEntry", "createExecutiveEntry", "createRansomEntry"),
  ),
  fault(
    "writes/shown",
    "stores in another group",
    () =>
      async ({ body }, send) => {
        const reply = await send({ body: { ...body, watchlistid: "grp-1" } });
        return { ...reply, body: { ...reply.body, watchlistid: body.watchlistid } };
      },
    entries("create"),
  ),
  fault(
    "writes/shown",
    "answers with a group that is not the new one",
    () => edit((body) => assign(body, { id: "grp-1" })),
    only("createWatchlistGroup"),
  ),
  fault(
    "writes/shown",
    "does not store an update",
    () => keyed(({ body, id }) => ({ status: 200, body: { id, ...body } })),
    action("update"),
  ),
  fault(
    "writes/shown",
    "moves what it updates to another group",
    () =>
      async ({ body }, send) => {
        const reply = await send({ body: { ...body, watchlistid: "grp-1" } });
        return { ...reply, body: { ...reply.body, watchlistid: body.watchlistid } };
      },
    entries("update"),
  ),
  fault(
    "writes/shown",
    "updates by adding",
    ({ kind }) =>
      (_, send) =>
        send({ operation: operation(kind, "create") }),
    action("update"),
  ),
  fault(
    "writes/shown",
    "updates the newest record",
    (target) => async (_, send) => send({ id: (await listed(send, target)).at(-1).id }),
    action("update"),
  ),
  fault(
    "writes/shown",
    "does not delete",
    () => keyed(({ body }) => deleted(body.ids.length)),
    action("delete"),
  ),
  fault(
    "writes/shown",
    "deletes only the first of a batch",
    () =>
      ({ body }, send) =>
        send({ body: { ids: body.ids.slice(0, 1) } }),
    action("delete"),
  ),
  fault(
    "writes/shown",
    "deletes more than it is asked to",
    (target) =>
      async ({ body }, send) =>
        send({ body: { ids: [...body.ids, (await listed(send, target)).at(-1).id] } }),
    action("delete"),
  ),
  fault("writes/count", "repeats the length of the batch", () =>
    edit((body, asked) => assign(body, { count: asked.body.ids.length })),
  ),
  fault("writes/count", "always counts 1", () => edit((body) => assign(body, { count: 1 }))),
  fault("writes/count", "counts 0 under data", () => edit(() => ({ data: { count: 0 } }))),
  fault("writes/count", "reports failure when it succeeds", () =>
    edit((body) => assign(body, { success: false })),
  ),
  fault("writes/refused", "writes, and only then checks the key", () => async (asked, send) => {
    const reply = await send({ authorization });
    return hasKey(asked) ? reply : refusal(401);
  }),
  fault(
    "writes/refused",
    "stores what billing denies",
    () => replace(200, refusal(403, "Enterprise billing access denied")),
    entries("create"),
  ),
  fault("writes/stats", "never updates its statistic", (target) => frozenStatistic(target, (old) => old), {
    isWide: true,
  }),
  fault("writes/stats", "never lowers its statistic", (target) => frozenStatistic(target, Math.max), {
    isWide: true,
  }),
  fault(
    "writes/filter",
    "ignores the filter on an account that was empty",
    () => (_, send) => send({ query: {} }),
    { isWide: true, scenario: { empty: true } },
  ),
];

const atQuota = { scenario: { quotas: { domains: 2, keywords: 2, bins: 2 } } };
const otherCode = ({ kind }: Operation): string => kinds[kind === "bin" ? "domain" : "bin"].quotaCode;
const hasQuota = { where: ({ kind }: Operation) => Boolean(kinds[kind].quotaCode) };

const quota = [
  fault("quota/code", "gives another kind's code", (target) => keyed(() => refusal(409, otherCode(target)))),
  fault("quota/code", "gives its code with 403, already at quota", () => replace(409, { status: 403 }), {
    ...atQuota,
    ...hasQuota,
  }),
  fault("quota/refusal", "gives another kind's code", (target) =>
    replace(409, refusal(409, otherCode(target))),
  ),
  fault("quota/refusal", "gives its code as the message", () =>
    edit(({ error }) => ({ error: "Conflict", message: error }), 409),
  ),
  fault("quota/refusal", "gives words for a code", () =>
    replace(409, refusal(409, "You already have 6, and cannot add another")),
  ),
  fault("quota/refusal", "gives 403 and no code", () => replace(409, refusal(403))),
  fault("quota/stores-nothing", "refuses the last create that it stores", (target) => async (_, send) => {
    const reply = await send();
    return (await listed(send, target)).length > 5 ? refusal(409, kinds[target.kind].quotaCode) : reply;
  }),
  fault("quota/freed", "stays full for good", () => {
    let full: Reply | undefined;
    return async (_, send) => {
      const reply = full ?? (await send());
      if (reply.status === 409) full = reply;
      return reply;
    };
  }),
];

export const faults: Fault[] = [
  ...route,
  ...schema,
  ...records,
  ...paging,
  ...auth,
  ...errors,
  ...scope,
  ...writes,
  ...quota,
];

// The catalogue of legal servers: each differs from the mock in a way that the specification allows.
import { gzipSync } from "node:zlib";
import { type Json, kinds, type Operation, operation } from "./contract.ts";
import {
  ask,
  assign,
  authorization,
  edit,
  on,
  type Reply,
  refusal,
  replace,
  type ServerPlan,
  type Tamper,
} from "./proxy.ts";

const isPaged = ({ envelope }: Operation): boolean => envelope === "page";
const isWrite = ({ action }: Operation): boolean => ["create", "update", "delete"].includes(action);
const isEntry = ({ kind }: Operation): boolean => kind in kinds;
const isUnshownEntry = (each: Operation): boolean =>
  isEntry(each) && each.kind !== "domain" && each.action !== "delete";
const hasAssumedBody = ({ id, action }: Operation): boolean =>
  ["create", "update"].includes(action) &&
  !["createWatchlistGroup", "createRansomEntry", "updateKeywordEntry"].includes(id);
const isUnshownModule = ({ id }: Operation): boolean =>
  /Credentials|Documents|Dataleaks|Victim|Hosts|Ports|Ransom(Stats|Group)/.test(id);
const is =
  (...ids: string[]) =>
  ({ id }: Operation): boolean =>
    ids.includes(id);
const mustBeObject = is("listCredentials", "listCredentialsByEmail");
const gateway = (status: number): Reply => ({
  status,
  raw: "<h1>Gateway</h1>",
  headers: { "content-type": "text/html" },
});
const tampering = (tamper: Tamper) => (): ServerPlan => ({ tamper });
const scenario = (given: ServerPlan["scenario"]) => (): ServerPlan => ({ scenario: given });
const keyed =
  (tamper: Tamper): Tamper =>
  (asked, send) =>
    asked.authorization === authorization ? tamper(asked, send) : send();
const eachRecord = (change: (record: Json) => Json): Tamper =>
  edit((body) => (Array.isArray(body) ? body.map(change) : change(body)));
const eachCard = (change: (card: Json) => Json) =>
  tampering(
    on(
      is("listPaymentCards"),
      edit(({ data }) => void data.forEach(change)),
    ),
  );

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

/** Every so many requests meet trouble, though never the same request twice. */
function nowAndThen(every: number, trouble: Tamper): ServerPlan {
  const troubled = new Set<string>();
  let count = 0;
  return {
    tamper(asked, send) {
      const key = JSON.stringify([
        asked.operation.id,
        asked.id,
        asked.query,
        asked.body,
        asked.authorization,
      ]);
      if (++count % every !== 0 || troubled.has(key)) return send();
      troubled.add(key);
      return trouble(asked, send);
    },
  };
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

/** A colleague adds a keyword just after the keywords or the statistics are read, so many times. */
function colleague(times: number): ServerPlan {
  let added = 0;
  return {
    scenario: { quotas: { domains: 6, keywords: 999, bins: 6 } },
    tamper: on(is("getWatchlistStats", "listKeywordEntries"), async (_, send) => {
      const reply = await send();
      const body = { keyword: `colleague ${added}`, watchlistid: "grp-1" };
      if (added++ < times) await ask(send, operation("keyword", "create"), { body });
      return reply;
    }),
  };
}

export const legalServers: Record<string, () => ServerPlan> = {
  "the mock as it is": () => ({}),
  "wraps its delete results": scenario({ deleteShape: "wrapped" }),
  "gives a bare count, or an empty error, for a delete": tampering(
    on(
      ({ action }) => action === "delete",
      edit(({ count }) => (count > 1 ? { count } : { success: true, count, error: "" })),
    ),
  ),
  "refuses a batch with an unknown id": tampering(
    on(
      ({ action }) => action === "delete",
      keyed(async ({ operation: { kind }, body }, send) => {
        const known = (await ask(send, operation(kind, "list"))).body.map(({ id }: Json) => id);
        if (body.ids.every((id: Json) => known.includes(id))) return send();
        return kind === "bin"
          ? refusal(404)
          : { status: 200, body: { success: false, count: 0, error: "Unknown id" } };
      }),
    ),
  ),
  "takes at most two ids in a batch": tampering(({ body }, send) =>
    body?.ids?.length > 2 ? refusal(400) : send(),
  ),
  "answers writes with 201": tampering(on(isWrite, replace(200, { status: 201 }))),
  "answers updates with 204": tampering(
    on(({ action }) => action === "update", replace(200, { status: 204, raw: "" })),
  ),
  "answers entry writes with a bare acknowledgement": tampering(
    on(
      (each) => isEntry(each) && /create|update/.test(each.action),
      edit(() => ({ ok: true })),
    ),
  ),
  "wraps entry writes in data": tampering(
    on(
      (each) => isEntry(each) && /create|update/.test(each.action),
      edit((data) => ({ data })),
    ),
  ),
  "adds unknown fields everywhere": tampering(async (_, send) => {
    const reply = await send();
    const add = (_key: string, value: Json): Json =>
      value?.constructor === Object ? { ...value, extra: [1], seenAt: performance.now() } : value;
    return { ...reply, body: JSON.parse(JSON.stringify(reply.body), add) };
  }),
  "nulls what is nullable": eachCard((card) =>
    assign(
      card,
      Object.fromEntries(
        Object.keys(card)
          .filter((key) => !key.endsWith("id"))
          .map((key) => [key, null]),
      ),
    ),
  ),
  "leaves out what is optional": eachCard((card) =>
    assign(card, { nameoncard: undefined, brand: undefined, created_at: undefined, user: undefined }),
  ),
  "masks with X, in groups": eachCard((card) =>
    assign(card, { cardnumber: card.cardnumber.replaceAll("*", "X").replace(/.{4}(?!$)/g, "$& ") }),
  ),
  "masks long numbers with dashes": eachCard((card) =>
    assign(card, { cardnumber: card.cardnumber.replace("****", "-------") }),
  ),
  "has an empty account": scenario({ empty: true }),
  "has no records": scenario({ records: 0 }),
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
    Number(query.page) > 3 ? gateway(500) : send(),
  ),
  "lists a subdomain on two pages": tampering(
    on(
      is("listSubdomains"),
      edit(({ data }) => assign(data[0], { input: "*.example.com" })),
    ),
  ),
  "changes once while it is read": () => growing(false),
  "keeps changing while it is read": () => growing(true),
  "has a colleague at work in the account": () => colleague(1),
  "has a colleague who never stops": () => colleague(Number.POSITIVE_INFINITY),
  "refuses the assumed request bodies": tampering(
    on(
      hasAssumedBody,
      keyed(() => refusal(422)),
    ),
  ),
  "refuses assumed bodies before it looks at the key": tampering(on(hasAssumedBody, () => refusal(400))),
  "passes over the fields of assumed updates": tampering(
    on(
      (each) => hasAssumedBody(each) && each.action === "update",
      keyed(() => ({ status: 200, body: { updated: true } })),
    ),
  ),
  "names entry fields otherwise": tampering(
    on(
      isUnshownEntry,
      eachRecord(({ id, watchlistid, ...rest }) => ({
        entryId: id,
        list: watchlistid,
        value: Object.values(rest)[0],
      })),
    ),
  ),
  "lists entries without ids": tampering(
    on(
      isUnshownEntry,
      eachRecord(({ id: _, ...rest }) => rest),
    ),
  ),
  "lists entries without ids, on an empty account": () => ({
    scenario: { empty: true },
    tamper: on(
      isUnshownEntry,
      eachRecord(({ id: _, ...rest }) => rest),
    ),
  }),
  "lists entries by id alone": tampering(
    on(
      isUnshownEntry,
      eachRecord(({ id }) => ({ id: `${id}` })),
    ),
  ),
  "stores names in upper case": tampering(
    on(
      (each) => isEntry(each) && each.action !== "delete",
      eachRecord((entry) => ({
        ...entry,
        keyword: entry.keyword?.toUpperCase(),
        executive: entry.executive?.toUpperCase(),
      })),
    ),
  ),
  "refuses duplicates": tampering(
    on(
      ({ action }) => action === "create",
      keyed(async ({ operation: { kind }, body }, send) => {
        const field = kinds[kind]?.valueField ?? "name";
        const all = (await ask(send, operation(kind, "list"))).body;
        return all.some((each: Json) => each[field] === body[field])
          ? refusal(409, "Already exists")
          : send();
      }),
    ),
  ),
  "refuses the suite's domains as another's": tampering(
    on(
      is("createDomainEntry"),
      keyed(() => refusal(409, "The domain belongs to another customer")),
    ),
  ),
  "watches only ransomware groups that it knows": tampering(
    on(
      is("createRansomEntry"),
      keyed(() => refusal(404, "Unknown ransomware group")),
    ),
  ),
  "limits the length of a group's name": tampering(
    on(
      is("createWatchlistGroup"),
      keyed(() => refusal(422, "The name is too long")),
    ),
  ),
  "takes only BINs of eight digits, or its own": tampering(
    keyed(({ query: { bin } }, send) => (bin && !/^(000|[1-9]\d{7}$)/.test(bin) ? refusal(400) : send())),
  ),
  "links to a URL with brackets and accents": tampering(
    on(
      is("getCve"),
      edit(({ data }) => assign(data, { link: "https://example.com/é?ids[]=1|2" })),
    ),
  ),
  "passes over a group that it does not know": tampering(({ query }, send) =>
    send(/9{8}$/.test(query.watchlistid ?? "") ? { query: {} } : {}),
  ),
  "closes the module that has scope to the account": tampering(
    on(
      ({ path }) => path.includes("/dataleaks/"),
      keyed(() => refusal(403)),
    ),
  ),
  "gives 404 for the entries of an unknown group": tampering(async ({ query }, send) => {
    const reply = await send();
    return query.watchlistid && reply.body.length === 0 ? refusal(404) : reply;
  }),
  "gives unshown bodies bare": tampering(
    on(
      isUnshownModule,
      edit(({ data }, asked) => (mustBeObject(asked.operation) ? { credentials: data } : data)),
    ),
  ),
  "gives unshown bodies in another envelope": tampering(
    on(
      isUnshownModule,
      edit(({ data }) => ({ items: data, paging: { cursor: "a" } })),
    ),
  ),
  "names ransomware groups by slug": tampering(async ({ operation: { id } }, send) =>
    id === "getRansomGroup" ? refusal(404) : send(),
  ),
  "answers 404 when it knows no credentials or victim": tampering(
    on(is("listCredentials", "listCredentialsByEmail", "getVictimProfile"), replace(200, refusal(404))),
  ),
  "answers 200 with an error for credentials": tampering(
    on(is("listCredentials", "getVictimProfile"), replace(200, refusal(200))),
  ),
  "serves any domain": tampering(({ query }, send) =>
    send(query.domain ? { query: { ...query, domain: "example.com" } } : {}),
  ),
  "answers an unknown id with 200 or 400": tampering(async ({ operation: { id } }, send) => {
    const reply = await send();
    return reply.status !== 404
      ? reply
      : id === "getCve"
        ? { status: 200, body: { data: null } }
        : refusal(400);
  }),
  "answers health in plain text": tampering(
    on(is("getHealth"), () => ({ status: 200, raw: "OK", headers: { "content-type": "text/plain" } })),
  ),
  "answers health with 204": tampering(on(is("getHealth"), () => ({ status: 204, raw: "" }))),
  "refuses a bad key with 403": tampering(replace(401, { status: 403 })),
  "refuses a bad key with 400": tampering(replace(401, { status: 400 })),
  "refuses a bad key with 404": tampering(replace(401, { status: 404 })),
  "locks out bad keys for an hour": tampering(
    replace(401, { ...refusal(429), headers: { "retry-after": "3600" } }),
  ),
  "denies creates for billing": scenario({ billing: "denied" }),
  "denies everything for billing": tampering(keyed(() => refusal(403, "Enterprise billing access denied"))),
  "closes a module to the account": tampering(
    on(
      ({ path }) => path.includes("/exposure/"),
      keyed(() => refusal(403)),
    ),
  ),
  "is at its quotas already": scenario({ quotas: { domains: 2, keywords: 2, bins: 2 } }),
  "has room for one more entry": scenario({ quotas: { domains: 3, keywords: 3, bins: 3 } }),
  "has quotas out of reach": scenario({ quotas: { domains: 999, keywords: 999, bins: 999 } }),
  "gives 429 now and then": () => nowAndThen(9, () => ({ ...refusal(429), headers: { "retry-after": "0" } })),
  "gives a gateway's 429, with no Retry-After": () => nowAndThen(150, () => gateway(429)),
  "gives a 500 that clears": () => nowAndThen(23, () => refusal(500)),
  "gives a gateway's 503 that clears": () => nowAndThen(29, () => gateway(503)),
  "loses an answer now and then": () =>
    nowAndThen(31, (_, send) => send().then(() => ({ status: 0, drop: true }))),
  "compresses its answers": tampering(async (_, send) => {
    const reply = await send();
    return {
      ...reply,
      raw: gzipSync(JSON.stringify(reply.body)),
      headers: { "content-encoding": "gzip", "content-type": "application/json; charset=utf-8" },
    };
  }),
  "is served under a path": () => ({ prefix: "/gateway/ti" }),
};

import { type Asked, type Reply, refusal, replace, type Tamper } from "../proxy.ts";
import { keyed, listed, valueIn, when } from "../tampers.ts";
import { fault } from "./fault.ts";

const watched = (query: Asked["query"]): Asked["query"] =>
  query.bin ? { bin: "000123" } : query.email ? { email: "alice@example.com" } : { domain: "example.com" };

function remembersGrants(): Tamper {
  const served = new Map<string, Reply>();
  return async ({ query }, send) => {
    const reply = served.get(JSON.stringify(query)) ?? (await send());
    if (reply.status === 200) served.set(JSON.stringify(query), reply);
    return reply;
  };
}

/** The cards of a BIN that nobody watches come only on the second page. */
const servingNeighbours = (isFooled: (bin: string) => boolean): Tamper =>
  when(
    ({ query }) => isFooled(query.bin ?? ""),
    async ({ query }, send) => {
      const reply = await send({ query: { ...query, bin: "000123" } });
      if (query.page === "2") reply.body.data[0].cardnumber = "00019912****1234";
      return reply;
    },
  );

export const scope = [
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
    { onlyWarns: true },
  ),
  fault("scope/follows", "keeps serving what was removed", remembersGrants),
  fault("scope/every-page", "checks scope on the first page only", () =>
    when(
      ({ query }) => Number(query.page) > 1,
      ({ query }, send) => send({ query: { ...query, bin: "000123" } }),
    ),
  ),
  fault("scope/every-page", "checks scope only when no page is named", () =>
    when(
      ({ query }) => query.page,
      ({ query }, send) => send({ query: { ...query, bin: "000123" } }),
    ),
  ),
  fault("scope/follows-update", "keeps serving the BIN that an update replaced", remembersGrants),
  fault(
    "scope/follows-update",
    "grants only what a create named",
    () => {
      const updated = new Set<string>();
      return (asked, send) => {
        if (asked.operation.id === "updateBinEntry") updated.add(valueIn(asked));
        return updated.has(asked.query.bin ?? "") ? refusal(403) : send();
      };
    },
    { isWide: true, onlyWarns: true },
  ),
  fault("scope/other-lengths", "takes the start of a watched BIN, and gives every card under it", () =>
    servingNeighbours((bin) => bin === "0001"),
  ),
  fault("scope/other-lengths", "cuts a longer BIN to four digits", () =>
    servingNeighbours((bin) => bin.length > 6),
  ),
  fault(
    "scope/other-spellings",
    "forgets the scope after a closing slash",
    () =>
      ({ spelling, query }, send) =>
        send(spelling?.endsWith("/") ? { query: watched(query) } : {}),
    { isLenient: true },
  ),
  fault("scope/neighbor", "compares five digits", () =>
    keyed(async ({ query }, send) => {
      const near = (await listed(send, { kind: "bin" })).find(({ bin }) =>
        query.bin?.startsWith(bin.slice(0, 5)),
      );
      return send({ query: { ...query, ...(near && { bin: near.bin }) } });
    }),
  ),
];

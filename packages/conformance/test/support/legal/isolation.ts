import { operation } from "../contract.ts";
import { authorization, on, refusal } from "../proxy.ts";
import { is, withOtherKey } from "../tampers.ts";
import { isWrite, type LegalServers, tampering } from "./server.ts";

export const isolation: LegalServers = {
  "counts ids for each workspace, and has many in the other": () => ({ otherRecords: 5 }),
  "gives both keys the same workspace": tampering(withOtherKey((_, send) => send({ authorization }))),
  "watches the same BIN in both workspaces": tampering(
    withOtherKey(
      on(is("listBinEntries", "listPaymentCards"), async ({ operation: { id }, query }, send) => {
        if (id === "listPaymentCards") return send(query.bin === "000123" ? { authorization } : {});
        const reply = await send();
        return { ...reply, body: [...reply.body, { id: 900, bin: "000123", watchlistid: "theirs" }] };
      }),
    ),
  ),
  "creates the record that an update does not find": tampering(
    withOtherKey(
      on(
        ({ action }) => action === "update",
        async ({ operation: { kind } }, send) => {
          const reply = await send();
          return reply.status === 404 ? send({ operation: operation(kind, "create") }) : reply;
        },
      ),
    ),
  ),
  "accepts a write to a record that it does not find": tampering(
    withOtherKey(
      on(
        ({ action }) => action === "update",
        ({ id, body }) => ({ status: 200, body: { id, ...body } }),
      ),
    ),
  ),
  "puts an entry whose group it does not find in the caller's first group": () => ({
    otherRecords: 1,
    tamper: withOtherKey(
      on(
        ({ action, kind }) => action === "create" && kind !== "group",
        async ({ body }, send) => {
          const reply = await send();
          return reply.status < 400 ? reply : send({ body: { ...body, watchlistid: "grp-1" } });
        },
      ),
    ),
  }),
  "gives a 500 for a create in a group that it does not find": tampering(
    withOtherKey(
      on(
        ({ action }) => action === "create",
        async (_, send) => {
          const reply = await send();
          return [400, 404].includes(reply.status) ? refusal(500) : reply;
        },
      ),
    ),
  ),
  "has the other workspace at its quotas": () => ({ otherRecords: 6 }),
  "lets the other key only read": tampering(withOtherKey(on(isWrite, () => refusal(403)))),
};

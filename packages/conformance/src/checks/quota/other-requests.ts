// A full quota must refuse the creates of its own kind, and nothing else.
import { entryKindByName } from "@threat-intel/model";
import { type Exchange, isClientError, isSuccess, quotaCodeOf } from "../../http/exchange.ts";
import { asOutcome, fail, outcomeOf, WorstOutcome, warn } from "../../http/outcome.ts";
import type { Collection } from "../../writes/collection.ts";
import { sandboxOf } from "../../writes/sandbox.ts";
import { createOwn } from "../writes/create.ts";

interface OtherRequest {
  label: string;
  send(): Promise<Exchange>;
  /** The specification can be read as one quota that several kinds share. */
  mayShareQuota?: boolean;
}

export interface RefusedRequest extends OtherRequest {
  refusal: Exchange;
}

function otherRequests(collection: Collection): OtherRequest[] {
  const { session, watchlist } = collection;
  const create = (kind: string): OtherRequest => ({
    label: `a new ${kind}`,
    async send() {
      const other = await sandboxOf(session).collection(kind);
      return (await other.create({ purpose: "unstated" })).exchange;
    },
  });
  const update = async (): Promise<Exchange> => {
    const id = (await collection.list()).ids[0] ?? (await createOwn(collection)).id;
    return (await collection.update(id, { purpose: "unstated" })).exchange;
  };
  const otherKinds = session.model.entryKinds.filter(({ name }) => name !== watchlist.kind);
  return [
    {
      label: "a list",
      send: () => session.probe({ operation: watchlist.operations.list, purpose: "unstated" }),
    },
    { label: "an update", send: update },
    create("group"),
    ...otherKinds.map(({ name, quotaCode }) => ({ ...create(name), mayShareQuota: Boolean(quotaCode) })),
  ];
}

/** Undefined if the request could not be sent, as when there is no entry to update. */
const trySend = ({ send }: OtherRequest): Promise<Exchange | undefined> =>
  send().catch((error: unknown) => void asOutcome(error));

/** Sends each while the quota is full, and returns those that were refused. */
export async function findRefusedRequests(collection: Collection): Promise<RefusedRequest[]> {
  const refused: RefusedRequest[] = [];
  for (const request of otherRequests(collection)) {
    const refusal = await trySend(request);
    if (refusal && isClientError(refusal) && refusal.status !== 429) refused.push({ ...request, refusal });
  }
  return refused;
}

/** A request that is still refused once there is room has another cause than the quota. */
async function judgeRefusedRequest(
  { session, watchlist }: Collection,
  request: RefusedRequest,
): Promise<void> {
  const { label, refusal, mayShareQuota } = request;
  const seen = `while the ${watchlist.kind} quota was full, ${label} was refused with ${refusal.status}`;
  const { quotaCode } = entryKindByName(session.model, watchlist.kind);
  if (quotaCodeOf(session.model, refusal) === quotaCode) fail(`${seen} and ${quotaCode}`, refusal);
  const withRoom = await trySend(request);
  if (!withRoom || !isSuccess(withRoom)) return;
  const report = mayShareQuota ? warn : fail;
  report(`${seen}; with room it was accepted`, refusal);
}

/** Call it once there is room again. */
export async function judgeRefusedRequests(
  collection: Collection,
  requests: RefusedRequest[],
): Promise<void> {
  const worst = new WorstOutcome();
  for (const request of requests) worst.add(await outcomeOf(() => judgeRefusedRequest(collection, request)));
  worst.throwUnlessPassed();
}

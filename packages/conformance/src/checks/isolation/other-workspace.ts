// What the other key sees, and whether it really belongs to another workspace.
import { watchlistOperation, workspaceIdField } from "@threat-intel/model";
import {
  type Exchange,
  isBillingRefusal,
  isClientError,
  isSuccess,
  type Params,
} from "../../http/exchange.ts";
import { listOf } from "../../http/expect.ts";
import { outcomeOf, skip } from "../../http/outcome.ts";
import type { Session } from "../../http/session.ts";
import { fieldOf } from "../../json.ts";
import type { Collection } from "../../writes/collection.ts";
import { holds } from "../../writes/reserved.ts";
import { sandboxOf } from "../../writes/sandbox.ts";
import { createListed, createOwn, type OwnRecord } from "../writes/create.ts";

export const SAME_WORKSPACE = "both keys belong to the same workspace";
/** How long a write that the other key was not refused gets to show. */
export const SETTLE_MS = 300;

export const requestOtherList = (session: Session, kind: string, params?: Params): Promise<Exchange> =>
  session.send({
    operation: watchlistOperation(session.model, kind, "list"),
    params,
    key: "other",
    purpose: "aside",
  });

const isKeyRefusal = (exchange: Exchange): boolean =>
  isClientError(exchange) && exchange.status !== 429 && !isBillingRefusal(exchange);

/** A key that is refused sees and changes nothing, which must not pass for isolation. */
export async function listOther(session: Session, kind: string): Promise<unknown[]> {
  const refused = "the server refused the other workspace's key";
  if (session.cutShort === "other-key-refused") skip(refused);
  const exchange = await requestOtherList(session, kind);
  if (
    isKeyRefusal(exchange) &&
    (kind === "group" || isKeyRefusal(await requestOtherList(session, "group")))
  ) {
    session.cutShort ??= "other-key-refused";
    skip(refused);
  }
  return listOf(exchange);
}

/** The id of a new group in the other workspace, which lasts until the end of the sandbox's job. */
export async function createOtherGroup(session: Session): Promise<string> {
  return `${(await createListed(await sandboxOf(session).collection("group", "other"))).id}`;
}

/** With an entry of the suite's in place, so that two empty workspaces differ too. */
async function haveSameStatistics(session: Session): Promise<boolean> {
  const { model } = session;
  const kind = model.entryKinds.find(
    ({ name }) => watchlistOperation(model, name, "create").stated.requestBody,
  );
  if (kind) await outcomeOf(async () => createOwn(await sandboxOf(session).collection(kind.name)));
  const operation = watchlistOperation(model, "group", "stats");
  const read = async (key?: "other"): Promise<unknown[] | undefined> => {
    const exchange = await session.send({ operation, key, purpose: "aside" });
    return isSuccess(exchange)
      ? model.entryKinds.map(({ statistic }) => fieldOf(exchange.json, statistic))
      : undefined;
  };
  const differ = async (): Promise<boolean> => {
    const [before, theirs, after] = [await read(), await read("other"), await read()];
    // A count that moved meanwhile shows only that a colleague is at work.
    return Boolean(
      theirs && before?.some((count, index) => count === after?.[index] && count !== theirs[index]),
    );
  };
  return !((await differ()) && (await differ()));
}

async function haveSameOwner(session: Session, ours: OwnRecord): Promise<boolean> {
  const { exchange } = await (await sandboxOf(session).collection("group", "other")).create();
  const field = workspaceIdField(session.model);
  const owner = fieldOf(exchange.json, field);
  return !isSuccess(exchange) || owner === undefined || owner === fieldOf(ours.record, field);
}

/** Seeing the suite's group is a breach in another workspace, and right in the same one. So it takes three signs. */
async function isSameWorkspace(groups: Collection): Promise<boolean> {
  const { session } = groups;
  await listOther(session, "group");
  const ours = await createListed(groups);
  const seesOurGroup = (await listOther(session, "group")).some((group) => holds(group, ours.value));
  return seesOurGroup && (await haveSameStatistics(session)) && (await haveSameOwner(session, ours));
}

/** It needs writes. Call it outside the sandbox's `alone`. */
export async function requireTwoWorkspaces(session: Session): Promise<void> {
  const { apiKey, otherApiKey } = session.settings;
  if (apiKey === otherApiKey) skip(SAME_WORKSPACE);
  if (await session.once("same workspace", () => sandboxOf(session).alone("group", isSameWorkspace)))
    skip(SAME_WORKSPACE);
}

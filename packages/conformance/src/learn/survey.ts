// Reads every read operation, each after those whose records give its inputs.

import {
  type EntryKind,
  type Operation,
  operationById,
  type Profile,
  valueAt,
  watchlistOperation,
} from "@threat-intel/model";
import {
  adviceForParameters,
  type Listing,
  learnListedNames,
  type Observation,
  preferProvenPath,
  quotedList,
  settleOnePage,
  unseen,
} from "@threat-intel/profiling";
import { inputFlags, sourceField } from "../discovery/inputs.ts";
import { Watchlist } from "../discovery/watchlist.ts";
import { asOutcome } from "../http/outcome.ts";
import type { Session } from "../http/session.ts";
import type { ConformanceOptions } from "../options.ts";
import { MissingParameters } from "./first-responses.ts";
import { type InputSources, requestsFor } from "./inputs.ts";
import { readList } from "./read-list.ts";
import { readResource } from "./read-resource.ts";

export interface Survey {
  observations: Observation[];
  /** The entries of each kind. */
  listings: Listing[];
  /** The ids of the operations that could not be read, or asked about anything, for lack of an answer. */
  unread: Set<string>;
}

function withoutInput(operation: Operation, unreadSource: string | undefined): Observation {
  return unseen(operation, undefined, {
    problem: unreadSource
      ? `What to ask it about is not known, since ${unreadSource} could not be read.`
      : "The account has nothing to ask it about.",
    remedy: `Learn again when ${unreadSource ? "that answers" : "it has"}, or give ${inputFlags(operation)}.`,
  });
}

const unreadable = (operation: Operation, error: unknown): Observation =>
  error instanceof MissingParameters
    ? unseen(operation, undefined, {
        problem: `The server asks for the parameter ${quotedList(error.names)}.`,
        remedy: `${adviceForParameters(error.names)}. Then learn again.`,
      })
    : unseen(operation, undefined, {
        problem: `It could not be read: ${asOutcome(error).message}.`,
        remedy: "Learn again when it answers.",
      });

/** `known` is the profile that is being added to. What it says is tried first. */
export async function survey(
  session: Session,
  known: Profile | undefined,
  onProgress: ConformanceOptions["onProgress"],
): Promise<Survey> {
  const { model } = session;
  const unread = new Set<string>();

  async function read(operation: Operation): Promise<Observation> {
    const [first, ...rest] = await requestsFor(operation, sources);
    if (!first) {
      const sourceIds = operation.parameters.flatMap(({ valueFrom }) => valueFrom?.operationId ?? []);
      const unreadSource = sourceIds.find((id) => unread.has(id));
      if (unreadSource) unread.add(operation.id);
      return withoutInput(operation, unreadSource);
    }
    const learn = operation.envelope === "page" ? readList : readResource;
    return learn(session, [first, ...rest], known?.operations?.[operation.id] ?? {}).catch((error) => {
      unread.add(operation.id);
      return unreadable(operation, error);
    });
  }
  const observe = (operation: Operation): Promise<Observation> =>
    session.once(`observation ${operation.id}`, () => read(operation));

  async function listingOf(kind: EntryKind): Promise<Listing> {
    const recordsOf = async (name: string): Promise<unknown[]> =>
      (await observe(watchlistOperation(model, name, "list"))).records;
    const [groups, entries] = await Promise.all([recordsOf("group"), recordsOf(kind.name)]);
    const { idField, valueField } = new Watchlist(model, "group");
    return {
      kind,
      entries,
      groups: {
        ids: groups.map((group) => `${valueAt(group, idField)}`),
        names: groups.map((group) => valueAt(group, valueField)),
      },
      example: new Watchlist(model, kind.name).exampleValue,
    };
  }

  const sources: InputSources = {
    supplied: session.settings.inputs,
    async sourceOf(parameter) {
      const operation = operationById(model, parameter.valueFrom?.operationId ?? "");
      const { records } = await observe(operation);
      const kind = model.entryKinds.find(({ name }) => name === operation.watchlist?.kind);
      if (sourceField(parameter) !== kind?.valueField) return { operation, records };
      const learnt = learnListedNames(await listingOf(kind)).names;
      return { operation, records, path: known?.entries?.[kind.name]?.listed?.value ?? learnt.value };
    },
    async relatedRecords({ id, success }) {
      const datasets = model.datasets.map(({ operationId }) => operationById(model, operationId));
      const related = datasets.find(
        (other) => other.id !== id && other.success.recordName === success.recordName,
      );
      return related ? (await observe(related)).records : [];
    },
  };

  const reads = model.operations.filter(({ isRead }) => isRead);
  let done = 0;
  const observed = await Promise.all(
    reads.map((operation) => observe(operation).finally(() => onProgress?.(++done, reads.length))),
  );
  const proven = observed.filter(({ paging }) => paging && !paging.unproven);
  return {
    observations: observed.map((each) => settleOnePage(preferProvenPath(each, proven), proven)),
    listings: await Promise.all(model.entryKinds.map(listingOf)),
    unread,
  };
}

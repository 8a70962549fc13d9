// For a run without a profile: which of sync and the datasets will work on this server as they are.

import {
  type Dataset,
  type EntryKind,
  listsCredentials,
  type Operation,
  operationById,
  valueAt,
  valuesAt,
  watchlistOperation,
} from "@threat-intel/model";
import {
  describeRecords,
  inferenceContext,
  quotedList,
  signalOfMore,
  usualRole,
} from "@threat-intel/profiling";
import { readsOf } from "../discovery/reads.ts";
import { type ApiRequest, isServerFailure, isSuccess } from "../http/exchange.ts";
import { asOutcome } from "../http/outcome.ts";
import type { Session } from "../http/session.ts";
import { recordsIn } from "../json.ts";
import type { Readiness } from "../reports/readiness.ts";
import { hasContent } from "./first-responses.ts";
import { readList } from "./read-list.ts";

type Verdict = Omit<Readiness, "name">;

/** The first records that an operation gave, and how they came. */
interface FirstResponse {
  request: ApiRequest;
  layout: "contract" | "bare" | "other";
  records: unknown[];
}

const RECORDS_KEPT = 50;
const WORKS: Verdict = { status: "works" };
const needsProfile = (reason: string): Verdict => ({ status: "needs-profile", reason });
const unknown = (reason: string): Verdict => ({ status: "unknown", reason });
const UNREAD = unknown("it could not be read to its end");

function layoutOf({ dialect }: Operation, body: unknown): FirstResponse["layout"] {
  if (Array.isArray(body)) return "bare";
  const hasFlag = typeof valueAt(body, dialect.paging?.hasMore ?? "") === "boolean";
  return hasFlag && Array.isArray(valueAt(body, dialect.recordPath)) ? "contract" : "other";
}

/** The secrets that only a profile would reveal to the export. Text with spaces is taken for prose. */
function unrecognizedSecrets(operation: Operation, records: unknown[], apiKey: string): string[] {
  const sample = { operation, records, volatile: [] };
  const { fields } = describeRecords(sample, inferenceContext([sample], apiKey));
  return Object.keys(fields).filter((path) => {
    const isSecret = (role?: string): boolean => role === "password" || role === "secret";
    const texts = records
      .flatMap((record) => valuesAt(record, path))
      .filter((value) => typeof value === "string");
    const hasWords = texts.filter((text) => /^\S+$/.test(text)).length > texts.length / 2;
    return isSecret(fields[path]?.role) && !isSecret(usualRole(path, operation)) && hasWords;
  });
}

/** The client asks a bare array for further pages by the contract's parameter, and in no other way. */
async function bareListVerdict(session: Session, { request }: FirstResponse): Promise<Verdict> {
  const { paging, onePage } = await readList(session, [request], {});
  if (!paging && !onePage) return UNREAD;
  const isPagedOtherwise = paging
    ? paging.style !== "page" || paging.parameter !== request.operation.dialect.paging?.parameter
    : onePage && signalOfMore(onePage.first);
  return isPagedOtherwise ? needsProfile("it is paged in another way") : WORKS;
}

export class ReadinessWatch {
  readonly #session: Session;
  readonly #firstResponses = new Map<Operation, FirstResponse>();

  /** Make it before the first request. */
  constructor(session: Session) {
    this.#session = session;
    session.onResponse((exchange) => {
      const { request, json } = exchange;
      const { operation } = request;
      const isNews = !this.#firstResponses.get(operation)?.records.length;
      if (!operation.isList || request.purpose || !isNews || !hasContent(exchange)) return;
      const records = recordsIn(operation, json).slice(0, RECORDS_KEPT);
      this.#firstResponses.set(operation, { request, layout: layoutOf(operation, json), records });
    });
  }

  /** Call it after the checks, while the session is open. */
  async conclude(): Promise<Readiness[]> {
    const datasets = this.#session.model.datasets.map(async (dataset) => ({
      name: dataset.name,
      ...(await this.#datasetVerdict(dataset).catch((error: unknown) => unknown(asOutcome(error).message))),
    }));
    return [{ name: "sync", ...this.#syncVerdict() }, ...(await Promise.all(datasets))];
  }

  #isRenamed(kind: EntryKind, names: string[]): boolean {
    const entries =
      this.#firstResponses.get(watchlistOperation(this.#session.model, kind.name, "list"))?.records ?? [];
    return entries.some((entry) => names.some((name) => valueAt(entry, name) === undefined));
  }

  #syncVerdict(): Verdict {
    const { model } = this.#session;
    const renamed = model.entryKinds.find((kind) => this.#isRenamed(kind, [kind.valueField, kind.idField]));
    if (renamed) return needsProfile(`${renamed.name} entries are listed under other names`);
    const creates = model.entryKinds.map(({ name }) => ({
      name,
      sent: this.#session
        .logOf(watchlistOperation(model, name, "create"))
        .filter(({ request }) => !request.purpose && !request.key),
    }));
    const refused = creates.find(
      ({ sent }) => !sent.some(isSuccess) && sent.some(({ status }) => [400, 422].includes(status)),
    );
    if (refused) return needsProfile(`the contract's body for ${refused.name} entries is refused`);
    return creates.every(({ sent }) => sent.some(isSuccess))
      ? WORKS
      : unknown("its writes were not tried; see --allow-writes");
  }

  async #datasetVerdict({ operationId, input }: Dataset): Promise<Verdict> {
    const { model, settings } = this.#session;
    const operation = operationById(model, operationId);
    const kind = model.entryKinds.find(({ name }) => name === input?.kind);
    if (kind && this.#isRenamed(kind, [input?.entryField === "id" ? kind.idField : kind.valueField])) {
      return needsProfile(`${kind.name} entries are listed under other names`);
    }
    const firstResponse = this.#firstResponses.get(operation);
    if (!firstResponse) return unknown("it was not read");
    if (firstResponse.layout === "other") return needsProfile("its records are in another envelope");
    const secrets = listsCredentials(operation)
      ? unrecognizedSecrets(operation, firstResponse.records, settings.apiKey)
      : [];
    if (secrets.length > 0)
      return needsProfile(`${quotedList(secrets)} may be secret, and would be written in clear`);
    if (firstResponse.layout === "bare") return bareListVerdict(this.#session, firstResponse);
    const reads = await readsOf(this.#session, operation);
    if (reads.some(({ last }) => last.status === 429 || isServerFailure(last))) return UNREAD;
    const isStuck = reads.some(
      ({ end, pages }) => pages.length > 0 && end !== "last-page" && end !== "limit",
    );
    return isStuck ? needsProfile("it is paged in another way") : WORKS;
  }
}

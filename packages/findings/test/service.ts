// A service whose lists a test sets directly, and an export folder that is pointed at it.
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { contractModel } from "@threat-intel/model/contract";
import { onTestFinished, vi } from "vitest";
import { exportFindings, readFindings } from "../src/index.ts";
import { openStoreToRead } from "../src/store/open.ts";

const model = contractModel();
const datasetAt = new Map(
  model.datasets.map(({ name, operationId }) => [
    model.operations.find(({ id }) => id === operationId).path,
    name,
  ]),
);

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "findings-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** It throws at a torn line. */
export const linesIn = (path) =>
  (existsSync(path) ? readFileSync(path, "utf8") : "")
    .split(/(?<=\n)/)
    .filter(Boolean)
    .map((line) => JSON.parse(line.endsWith("\n") ? line : "torn"));

export const refusal = (status, headers = {}) => Response.json({ error: "Refused" }, { status, headers });
export const cve = (number, base_severity = "LOW") => ({ cve_id: `CVE-${number}`, base_severity });
export const many = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));
export const cves = (count) => many(count, (number) => cve(number));

/**
 * `lists` has records by dataset, or by dataset and input, as in `hosts 2`. `intercept` sees each request for a
 * page, and may answer it.
 */
export function fakeService(lists = {}) {
  const service = {
    lists,
    domains: [{ id: 1, domain: "example.com", watchlistid: "a" }],
    groups: () => Response.json(["a", "b"].map((id) => ({ id, name: id }))),
    pageSize: 50,
    hasTotals: true,
    requests: [],
    intercept: (_request) => undefined,
    async fetch(request) {
      const { pathname, searchParams } = new URL(request.url);
      if (pathname.endsWith("/watchlists")) return service.groups();
      if (pathname.endsWith("/domain"))
        return service.domains ? Response.json(service.domains) : refusal(403);
      if (pathname.includes("/watchlists")) return Response.json([]);
      const dataset = datasetAt.get(pathname);
      const input = searchParams.get("domain") ?? searchParams.get("domainId");
      const from = searchParams.get("fromDate") ?? undefined;
      const asked = { dataset, input, page: Number(searchParams.get("page") ?? 1), from };
      service.requests.push(asked);
      return (await service.intercept(asked)) ?? Response.json(pageOf(service, asked));
    },
  };
  return service;
}

function pageOf({ lists, pageSize, hasTotals }, { dataset, input, page, from }) {
  const all = lists[`${dataset} ${input}`] ?? lists[dataset] ?? [];
  const records = from ? all.filter(({ date }) => !(date < from)) : all;
  const hasMore = page * pageSize < records.length;
  const totals = { totalRecords: records.length, totalPages: Math.ceil(records.length / pageSize) };
  return {
    data: records.slice((page - 1) * pageSize, page * pageSize),
    paging: { hasMore, nextPage: hasMore ? page + 1 : null, pageSize, ...(hasTotals && totals) },
  };
}

export function exportFolder(service, usualOptions = {}) {
  const folder = {
    out: scratch(),
    path: (name) => join(folder.out, name),
    lines: (dataset) => linesIn(folder.path(`${dataset}.ndjson`)),
    findings: (filter) => [...readFindings(folder.out, filter)],
    query(sql) {
      const store = openStoreToRead(folder.out);
      const rows = store.all(sql);
      store.close();
      return rows;
    },
    /** Gives the summary, with the warnings, and the number of each kind of event that there was. */
    async run(ownOptions = {}) {
      const { profile, ...options } = { ...usualOptions, ...ownOptions };
      const warnings = [];
      const summary = await exportFindings({
        out: folder.out,
        datasets: [...new Set(Object.keys(service.lists).map((name) => name.split(" ")[0]))],
        client: { baseUrl: "http://service.test", apiKey: "key", retries: 0, fetch: service.fetch, profile },
        onWarning: (message) => warnings.push(message),
        ...options,
      });
      const events = {};
      for (const [type, count] of summary.datasets.flatMap((dataset) => Object.entries(dataset.events))) {
        if (count > 0) events[type] = (events[type] ?? 0) + count;
      }
      return { ...summary, warnings, events };
    },
  };
  return folder;
}

/** A folder that has exported `lists` once. `night` sets the lists, exports again and gives the events. */
export async function tracking(lists, { options = {}, ...settings } = {}) {
  const service = Object.assign(fakeService(lists), settings);
  const folder = exportFolder(service, options);
  await folder.run();
  async function night(next, more = {}) {
    service.lists = next;
    return (await folder.run(more)).events;
  }
  return { service, folder, night };
}

export function useFakeTimers() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  onTestFinished(() => vi.useRealTimers());
}

/** Under fake timers: lets the pages so far be recorded, committed and written. */
export async function commitNow() {
  await nextTurn();
  vi.advanceTimersByTime(100);
}

/** Under fake timers: moves the clock on until the promise settles. */
export async function withClockRunning(promise) {
  let isSettled = false;
  const settle = () => {
    isSettled = true;
  };
  promise.then(settle, settle);
  while (!isSettled) await commitNow();
  return promise;
}

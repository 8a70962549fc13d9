// Export folders that hold exactly the records that a test gives.
import { contractModel } from "@threat-intel/model/contract";
import { onTestFinished, vi } from "vitest";
import { exportFindings } from "../src/index.ts";
import { scratch } from "./service.ts";

const { datasets, operations, entryKinds } = contractModel();

function bodyFor(path, records, watched) {
  const operation = operations.find((known) => known.path === path && known.method === "GET");
  const kind = entryKinds.find(({ name }) => name === operation.watchlist?.kind);
  if (operation.watchlist?.kind === "group") return watched.group ?? [];
  if (operation.watchlist) {
    const values = watched[kind?.name] ?? [];
    if (!Array.isArray(values)) return values;
    return values
      .map((entry) => [entry].flat())
      .map(([value, watchlistid = "g"], index) => ({ id: index + 1, [kind.valueField]: value, watchlistid }));
  }
  const data = records[datasets.find(({ operationId }) => operationId === operation.id).name];
  return { data, paging: { hasMore: false, nextPage: null, pageSize: 1000 } };
}

/**
 * Gives a new folder, and a function that exports the datasets that are named in `records` into it.
 * A watched value may be a pair, with the id of its group.
 */
export function plantedFolder({ watched = {}, profile = undefined } = {}) {
  const out = scratch();
  function plant(records, options = {}) {
    const fetch = async ({ url }) =>
      Response.json(bodyFor(new URL(url).pathname, records, { domain: ["example.com"], ...watched }));
    const client = { baseUrl: "http://127.0.0.1", apiKey: "test-key", profile, fetch };
    return exportFindings({ out, datasets: Object.keys(records), client, ...options });
  }
  return { out, plant };
}

export function setDay(day) {
  vi.setSystemTime(`${day}T03:00:00Z`);
  onTestFinished(() => void vi.useRealTimers());
}

export const vulnerability = (id, severity, host = "www.example.com") => ({
  id,
  severity,
  host,
  template_name: `Flaw ${id}`,
  type: "http",
});

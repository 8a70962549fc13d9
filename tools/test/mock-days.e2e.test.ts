// The mock says what it changed each day, and the export works that out from the lists alone. They must agree.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { exportFindings, readFindings } from "@threat-intel/findings";
import { startMock } from "@threat-intel/mock";
import { expect, onTestFinished, test } from "vitest";

const OPERATIONS = {
  credentials: "listCredentials",
  documents: "listDocuments",
  cards: "listPaymentCards",
  cves: "listCves",
  subdomains: "listSubdomains",
  hosts: "listHosts",
  ports: "listPorts",
  vulnerabilities: "listVulnerabilities",
  "ransom-groups": "listRansomGroups",
  "ransom-victims": "listRansomVictims",
};
const noEvents = () => ({ new: 0, changed: 0, resolved: 0, reopened: 0 });

const readAt = { type: "string", role: "date", volatile: true };
const profile = {
  version: 1,
  operations: {
    listCredentials: {
      recordPath: "data.credentials",
      paging: { style: "cursor", parameter: "starting_after", cursorField: "uid", hasMore: "has_more" },
      fields: { uid: { identifies: true }, login: { role: "account" }, pw: { role: "password" }, readAt },
    },
    listHosts: {
      recordPath: "",
      paging: { style: "link", next: "header:Link" },
      fields: { name: { role: "host" }, address: { role: "ip" }, os: { optional: true }, readAt },
    },
    listPorts: {
      recordPath: "results",
      paging: { style: "offset", parameter: "skip", totalRecords: "count" },
      fields: {
        target: { role: "host", identifies: true },
        number: { type: "integer", role: "port", identifies: true },
        "service.banner": { type: "string" },
      },
    },
    listCves: { paging: { style: "page", parameter: "p", firstPage: 0 } },
  },
};

/** The events of the last export, as the store has them, by operation id. */
function eventsOfLastRun(folder) {
  const lists = Object.fromEntries(Object.values(OPERATIONS).map((id) => [id, noEvents()]));
  for (const { dataset, event } of readFindings(folder, { since: "last-run" }))
    lists[OPERATIONS[dataset]][event]++;
  return lists;
}

test.each([
  { days: 30, server: "the default mock", profile: undefined },
  { days: 8, server: "a profile's server", profile },
])(
  "over $days days of $server, the findings' events are what advance reported",
  async ({ days, profile }) => {
    const mock = await startMock({ profile, scenario: { records: 60, perDay: { new: 1 } } });
    const out = mkdtempSync(join(tmpdir(), "mock-days-"));
    onTestFinished(() => mock.close().then(() => rmSync(out, { recursive: true })));
    async function exportAll() {
      const { failures } = await exportFindings({
        out,
        client: { baseUrl: mock.url, apiKey: mock.apiKey, profile },
      });
      expect(failures).toEqual([]);
    }

    await exportAll();
    const seen = new Set();
    for (let day = 1; day <= days; day++) {
      const { lists } = await mock.advance();
      await exportAll();
      expect(eventsOfLastRun(out), `day ${day}`).toEqual(lists);
      for (const [event, count] of Object.entries(lists.listPorts)) if (count > 0) seen.add(event);
    }
    expect(seen).toEqual(new Set(Object.keys(noEvents())));
  },
);

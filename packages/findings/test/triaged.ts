// A planted folder with a channel, for the tests of triage.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { markFindings, postAlerts, readFindings } from "../src/index.ts";
import { openStoreToRead } from "../src/store/open.ts";
import { plantedFolder } from "./planted.ts";
import { linesIn } from "./service.ts";

export const leak = (name, password = `${name}-Pass-123`, more = {}) => ({
  email: `${name}@example.com`,
  password,
  url: "https://mail.example.com/",
  ...more,
});

export const stealerLog = (device, ...logins) => ({ computer_name: device, credentials: logins });

export const catalogueOf = (...ids) =>
  JSON.stringify({ dateReleased: "2026-01-05T10:00:00Z", vulnerabilities: ids.map((cveID) => ({ cveID })) });

export function triagedFolder({ watched = {}, options = {} } = {}) {
  const { out, plant } = plantedFolder({ watched });
  const findings = (filter = {}, readOptions = {}) => [...readFindings(out, filter, readOptions)];
  return {
    out,
    findings,
    titles: (filter, readOptions) => findings(filter, readOptions).map(({ title }) => title),
    lines: (name) => linesIn(join(out, name)),
    night: (records, more = {}) => plant(records, { formats: ["raw", "ecs", "ocsf"], ...options, ...more }),
    mark: (match, as = "handled", more = {}) => markFindings(out, { filter: { match }, as, ...more }),
    /** What a channel that takes everything is owed, as `reason: title`. */
    async alerts(more = {}) {
      const alerts = [];
      const post = async (message) => void alerts.push(...message.findings);
      await postAlerts(out, { minSeverity: "unknown", format: "json", post, ...more });
      return alerts.map(({ alert, title }) => `${alert}: ${title}`);
    },
    query(sql) {
      const store = openStoreToRead(out);
      const rows = store.all(sql);
      store.close();
      return rows;
    },
  };
}

/** By the bytes of every file, hidden or not. */
export const filesHolding = (folder, text) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    // To close a file would drop this process's locks on it.
    .filter((entry) => entry.isFile() && !/(-shm|\.lock)$/.test(entry.name))
    .filter(({ parentPath, name }) =>
      readFileSync(join(parentPath, name), "latin1").toLowerCase().includes(text),
    )
    .map(({ name }) => name)
    .sort();

import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { SEVERITIES } from "../src/finding.ts";
import { createReport } from "../src/index.ts";
import { historyChart } from "../src/report/html/charts.ts";
import { statePath } from "../src/store/layout.ts";
import { plantedFolder, setDay, vulnerability } from "./planted.ts";
import { many } from "./service.ts";

const NONE_OPEN = Object.fromEntries(SEVERITIES.map((severity) => [severity, 0]));

const textOf = (html) =>
  html
    .replace(/<[^>]+>/g, " ")
    .replace(/\s+/g, " ")
    .trim();
const section = (html, id) => textOf(html.split(`<section id="${id}">`)[1].split("</section>")[0]);

/** Flaw 1 is fixed, 2 gets worse, 3 goes and comes back, and 7 is new. */
async function threeNights() {
  const { out, plant } = plantedFolder();
  const steady = [4, 5, 6].map((id) => vulnerability(id, "info"));
  const nights = {
    "2026-01-20": [vulnerability(1, "critical"), vulnerability(2, "low"), vulnerability(3, "high")],
    "2026-02-05": [vulnerability(2, "medium")],
    "2026-02-06": [vulnerability(2, "critical"), vulnerability(3, "high"), vulnerability(7, "low")],
  };
  for (const [day, records] of Object.entries(nights)) {
    setDay(day);
    await plant({ vulnerabilities: [...records, ...steady] });
  }
  setDay("2026-02-07");
  return out;
}

test("it counts what is open now, and the events of the last seven days or since a day", async () => {
  const out = await threeNights();
  const byEvent = { new: 1, changed: 2, resolved: 2, reopened: 1 };
  expect(createReport(out).data).toMatchObject({
    version: 1,
    since: "2026-02-01",
    counts: {
      byDataset: { vulnerabilities: 6 },
      bySeverity: { critical: 1, high: 1, medium: 0, low: 1, info: 3, unknown: 0 },
      byEvent,
    },
    datasets: [
      { dataset: "vulnerabilities", readInFullAt: "2026-02-06T03:00:00.000Z", open: 6, events: byEvent },
    ],
  });
  const since = (day) => createReport(out, { since: day }).data.counts.byEvent;
  expect(since("2026-02-06")).toEqual({ new: 1, changed: 1, resolved: 0, reopened: 1 });
  expect(since("2026-02-07")).toEqual({ new: 0, changed: 0, resolved: 0, reopened: 0 });
  expect(since("1999-01-01").new).toBe(7);
  expect(() => since("2026-02-08")).toThrow("today is 2026-02-07");
});

test("the page has what is new, worse and closed, and knows nothing of a day with no export", async () => {
  const { data, html } = createReport(await threeNights());
  const page = html();
  expect(section(page, "open")).toContain(
    "4 Feb 2026 Unknown: no export 5 Feb 2026 0 0 1 0 3 0 6 Feb 2026 1 1 0 1 3 0 7 Feb 2026 Unknown",
  );
  expect(page.match(/(?<=class="total">)[^<]+/g)).toEqual(["?", "?", "?", "?", "4", "6", "?"]);
  expect(section(page, "new").match(/Flaw \d|Reopened/g)).toEqual(["Flaw 3", "Reopened", "Flaw 7"]);
  expect(section(page, "worse").match(/Flaw \d|Was \w+/g)).toEqual(["Flaw 2", "Was low"]);
  expect(section(page, "fixed")).toMatch(/Critical Flaw 1 on www.example.com \w{8} 5 Feb 2026/);
  expect(data.counts.findings).toEqual({ urgent: 2, newOrReopened: 2, worse: 1, resolved: 1, marked: 0 });
  expect(data.warnings).toEqual([]);
});

test("the chart marks a failed night, is not misled by a wrong clock, and tells close numbers apart", async () => {
  const { out, plant } = plantedFolder();
  const flaws = (count) => ({ vulnerabilities: many(count, (id) => vulnerability(id, "low")) });
  const nights = {
    "2026-02-01": flaws(1),
    "2099-01-01": flaws(2),
    "2026-02-02": { vulnerabilities: "no list" },
    "2026-02-03": flaws(3),
  };
  for (const [day, records] of Object.entries(nights)) {
    setDay(day);
    await plant(records);
  }
  const totals = (page) => page.match(/(?<=class="total">)[^<]+/g);
  expect(totals(createReport(out).html()).slice(-3)).toEqual(["1", "2*", "3"]);
  const history = [1951, 1997, 2039, 1_951_000].map((high) => ({
    day: "2026-02-01",
    open: { ...NONE_OPEN, high },
  }));
  expect(totals(historyChart(history).source)).toEqual(["1,951", "1,997", "2,039", "1.951M"]);
});

test("a server's text stays text, and the page stays small", async () => {
  const { out, plant } = plantedFolder({ watched: { keyword: ["script"], ransom: ["<i>"] } });
  const text = (index) => `<script>"'${index}\u202e${"&".repeat(2000)}`;
  await plant({
    credentials: many(200, (index) => ({ email: text(index), password: `password ${index % 20}` })),
    vulnerabilities: many(200, (id) => ({
      ...vulnerability(id, "high", `h${id}.test`),
      template_name: text(id),
    })),
    ports: many(200, (index) => ({ host: `h${index % 20}.test`, port: index + 1 })),
    "ransom-victims": many(500, (index) => ({ name: text(index), group: index > 1 ? text(index) : "<i>" })),
  });
  const html = createReport(out).html();
  expect(html).toContain("&#60;script&#62;&#34;&#39;");
  expect(html).not.toMatch(/<script|<i>|\u202e|password \d/);
  expect(Buffer.byteLength(html)).toBeLessThan(2_000_000);
  expect(html.includes("the page holds the next")).toBe(true);
});

test("it needs only the store, and not the folder's key", async () => {
  const { out, plant } = plantedFolder();
  await plant({ credentials: ["ann", "bob"].map((email) => ({ email, password: "shared" })) });
  rmSync(statePath(out));
  expect(createReport(out).data.reusedPasswords).toEqual([{ accounts: ["ann", "bob"] }]);
});

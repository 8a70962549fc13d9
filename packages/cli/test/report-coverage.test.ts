// Whatever an export could not read, the text, the JSON and the page all say so.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { exportFindings } from "@threat-intel/findings";
import { contractModel } from "@threat-intel/model/contract";
import { expect, onTestFinished, test, vi } from "vitest";
import { runInProcess, scratch } from "./harness.ts";

const { datasets, operations, entryKinds } = contractModel();

/** Nothing here needs action. The port has only an address, so `hosts` is needed to place it. */
const QUIET = {
  "domain watchlist": ["example.com"],
  "bin watchlist": ["000123"],
  "keyword watchlist": ["Acme"],
  "ransom watchlist": ["locker"],
  hosts: [{ host: "www.example.com", ip: "192.0.2.1" }],
  ports: [{ ip: "192.0.2.1", port: 443 }],
  "ransom-groups": [{ name: "locker" }],
};

function respond(lists, { url }) {
  const { id, watchlist } = operations.find(
    ({ path, method }) => method === "GET" && path === new URL(url).pathname,
  );
  const kind = entryKinds.find(({ name }) => name === watchlist?.kind);
  const name = watchlist
    ? `${kind?.name} watchlist`
    : datasets.find(({ operationId }) => operationId === id).name;
  const list = lists[name] ?? [];
  if (list === 403) return Response.json({ error: "Refused" }, { status: 403 });
  if (!watchlist) return Response.json({ data: list, paging: { hasMore: false, nextPage: null } });
  return Response.json(list.map((value) => ({ id: 1, [kind.valueField]: value, watchlistid: "g" })));
}

function night(out, changes = {}, options = {}) {
  const fetch = async (request) => respond({ ...QUIET, ...changes }, request);
  return exportFindings({
    out,
    client: { baseUrl: "http://service.test", apiKey: "key", fetch },
    ...options,
  });
}

async function quietFolder() {
  const out = scratch();
  await night(out);
  return out;
}

const LISTS = {
  leakedAccounts: "Accounts to reset",
  infectedDevices: "Infected devices",
  patchList: "Hosts to patch",
  cardsByBin: "Leaked cards",
  ransomwareMatches: "Ransomware matches",
  reusedPasswords: "Reused passwords",
};
const ALL = Object.keys(LISTS);

/** Gives the report, having checked that each of its forms shows a gap in these lists, and a clear zero in the others. */
async function reportWithGapsIn(out, broken, ...flags) {
  const [html, json] = ["r.html", "r.json"].map((name) => join(out, name));
  await runInProcess(["report", out, "--html", html, "--json", json, ...flags]);
  const { stdout: text } = await runInProcess(["report", out, ...flags]);
  const [page, data] = [readFileSync(html, "utf8"), JSON.parse(readFileSync(json, "utf8"))];

  const inJson = [...data.gaps, ...data.workListGaps].map(({ correlation, list }) => correlation ?? list);
  for (const [name, title] of Object.entries(LISTS)) {
    const isGap = broken.includes(name);
    expect(inJson.includes(name), name).toBe(isGap);
    expect(text).toContain(`${title}: ${isGap ? "not known" : 0}\n`);
    expect(page).toContain(`<span class="count">${isGap ? "?" : 0}</span> ${title}`);
  }
  expect(inJson.includes("exposedHosts")).toBe(broken.includes("patchList"));
  expect(page.includes("Nothing urgent was found.")).toBe(broken.length === 0);
  return { text, page, data };
}

const OF_LEAKS = ["leakedAccounts", "infectedDevices", "reusedPasswords"];

test("when any one input is refused, the lists that need it show a gap, until it is read again", async () => {
  const needs = {
    credentials: OF_LEAKS,
    cards: ["cardsByBin"],
    vulnerabilities: ["patchList"],
    cves: ["patchList"],
    ports: ["patchList"],
    hosts: ["patchList"],
    "ransom-victims": ["ransomwareMatches"],
    "ransom-groups": ["ransomwareMatches"],
    "domain watchlist": [...OF_LEAKS, "patchList", "ransomwareMatches"],
    "bin watchlist": ["cardsByBin"],
    "keyword watchlist": ["ransomwareMatches"],
    "ransom watchlist": ["ransomwareMatches"],
  };
  const out = await quietFolder();
  for (const [input, lists] of Object.entries(needs)) {
    await night(out, { [input]: 403 });
    const { text, page, data } = await reportWithGapsIn(out, lists);
    for (const form of [text, page, JSON.stringify(data)]) expect(form, input).toMatch(/Refused|403/);
  }
  await night(out);
  expect((await reportWithGapsIn(out, [])).data.warnings).toEqual([]);
});

test("ports with only an address are a gap until hosts, with addresses, are exported", async () => {
  const out = scratch();
  await night(out, {}, { datasets: datasets.map(({ name }) => name).filter((name) => name !== "hosts") });
  expect((await reportWithGapsIn(out, ["patchList"])).data.gaps).toMatchObject([
    { dataset: "hosts", reason: "never" },
  ]);
  await night(out, { hosts: [{ host: "www.example.com" }] });
  expect((await reportWithGapsIn(out, ["patchList"])).data.gaps).toMatchObject([
    { dataset: "hosts", role: "ip" },
  ]);
});

test("what the last export left out, or no longer has an input for, is a gap", async () => {
  const out = await quietFolder();
  await night(out, {}, { datasets: ["cards"] });
  await reportWithGapsIn(
    out,
    ALL.filter((name) => name !== "cardsByBin"),
  );
  await night(out, { "domain watchlist": [] });
  const { text } = await reportWithGapsIn(out, [...OF_LEAKS, "patchList"]);
  expect(text).toContain("Nothing is watched for credentials any more");
});

test("twenty days after the last export, a warning comes first and no count is zero", async () => {
  const out = await quietFolder();
  vi.setSystemTime(Date.now() + 20.5 * 86_400_000);
  onTestFinished(() => void vi.useRealTimers());

  const { text, page, data } = await reportWithGapsIn(out, ALL);
  expect(text).toMatch(/^Warning: The last export was 20 days ago\./);
  expect(text).not.toMatch(/\b0 (new|critical|resolved)/);
  expect(page).not.toMatch(/<dd>0<\/dd>.*Marked|Nothing new/);
  expect(data.warnings[0]).toBe("The last export was 20 days ago.");
  await reportWithGapsIn(out, [], "--max-age", "21d");
});

// Two weeks of the mock, as an analyst meets them, with nothing but the commands of docs/triage.md.
import { postAlerts, SEVERITIES } from "@threat-intel/findings";
import { expect, test } from "vitest";
import { account, scratch } from "./harness.ts";

const TO_DO = ["--status", "open", "--triage", "none"];

test("each morning's list is brought to nothing, and what was closed alerts again only for a reason", async () => {
  const { call, env } = await account({
    records: 6,
    perDay: { new: 1, changed: 0.2, resolved: 0.2, reopened: 0.5 },
  });
  const out = scratch();
  async function run(...words) {
    const { code, stdout, stderr } = await call(...words);
    expect(code, stderr).toBe(0);
    return stdout;
  }
  const list = async (...flags) => JSON.parse(await run("findings", out, ...flags, "--format", "json"));
  let yesterday = new Map();
  const reasons = new Set();

  function reasonToAlert({ id, status, severity }) {
    const before = yesterday.get(id);
    if (status !== "open" || !before) return status === "open" && "new";
    if (SEVERITIES.indexOf(severity) < SEVERITIES.indexOf(before.severity)) return "worse";
    return before.status === "resolved" && before.triage === "handled" && "reopened";
  }

  for (let night = 1; night <= 14; night++) {
    await run("export", "all", "--out", out);
    const alerts = [];
    await postAlerts(out, {
      minSeverity: "unknown",
      format: "json",
      post: async ({ findings }) => void alerts.push(...findings),
    });
    const due = (await list()).filter(reasonToAlert);
    const toDo = await list(...TO_DO);
    const idsOf = (findings) => findings.map(({ id }) => id).sort();
    expect([idsOf(alerts), idsOf(toDo)], `night ${night}`).toEqual([idsOf(due), idsOf(due)]);
    for (const finding of due) reasons.add(reasonToAlert(finding));

    const { email } = toDo.find(({ dataset }) => dataset === "credentials").record;
    const { findings } = JSON.parse(await run("show", out, email, "--format", "json"));
    await run(
      "mark",
      out,
      ...findings.map(({ id }) => id.slice(0, 10)),
      "--as",
      "handled",
      "--note",
      "Reset",
    );
    await run("mark", out, ...TO_DO, "--min-severity", "medium", "--as", "handled", "--yes");
    await run("mark", out, ...TO_DO, "--as", "accepted", "--yes");
    expect(await list(...TO_DO)).toEqual([]);

    yesterday = new Map((await list()).map((finding) => [finding.id, finding]));
    await fetch(`${env.THREAT_INTEL_BASE_URL}/__mock/advance`, { method: "POST" });
  }
  expect(reasons).toEqual(new Set(["new", "worse", "reopened"]));
});

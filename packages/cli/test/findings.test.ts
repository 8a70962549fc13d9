import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { account, runInProcess, scratch } from "./harness.ts";

const vulnerability = (id, severity, template_name = "XSS") => ({
  id,
  severity,
  template_name,
  host: "www.example.com",
  type: "http",
});
const withList = (listVulnerabilities) => ({ records: 1, data: { records: { listVulnerabilities } } });

/** Two nights. It gives the command, with no address and no key. */
async function trackedFolder() {
  const lasting = [vulnerability(1, "low"), vulnerability(2, "critical", "=cmd|\u001b[2J")];
  const { call, become } = await account(withList([...lasting, vulnerability(3, "high")]));
  const out = scratch();
  await call("export", "vulnerabilities", "ports", "--out", out);
  await become(withList(lasting));
  const { stdout } = await call("export", "vulnerabilities", "ports", "--out", out);
  expect(stdout).toContain("vulnerabilities: 2 records, 0 new, 1 resolved\n");
  return (...flags) => runInProcess(["findings", out, ...flags]);
}

test("findings are listed with no network, filtered, and in each format", async () => {
  const findings = await trackedFolder();
  const listed = async (...flags) =>
    (await findings("--format", "ndjson", ...flags)).stdout.split("\n").filter(Boolean).map(JSON.parse);
  const idsOf = async (...flags) => (await listed(...flags)).map(({ record }) => record.id);

  expect(await listed()).toHaveLength(4);
  expect(await idsOf("--dataset", "vulnerabilities", "--status", "open")).toEqual([1, 2]);
  expect(await idsOf("--min-severity", "high")).toEqual([2, 3]);
  expect(await idsOf("--since", "2999-01-01")).toEqual([]);
  const [resolved, ...others] = await listed("--since", "last-run");
  expect([resolved.status, resolved.event, others]).toEqual(["resolved", "resolved", []]);

  const [header, row] = parse((await findings("--format", "csv", "--min-severity", "critical")).stdout);
  expect(header).toEqual(Object.keys(resolved));
  expect(row[header.indexOf("title")]).toBe("'=cmd| [2J on www.example.com");
  expect((await findings("--status", "resolved")).stdout).toMatch(
    /^ID +SEVERITY .* TITLE\n[\da-f]{10} +high +resolved .* XSS on www\.example\.com\n$/,
  );
});

test.each([
  [[], "is not an export folder"],
  [["--dataset", "cvs"], 'no dataset "cvs"'],
  [["--since", "yesterday"], "last-run, or a day"],
  [["--status", "closed"], "open, resolved"],
  [["--min-severity", "severe"], "critical, high"],
])("findings %j exits 2 with one line, and prints no header", async (flags, cause) => {
  const { code, stdout, stderr } = await runInProcess(["findings", scratch(), ...flags]);
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^threat-intel: .*\n$/);
  expect(stderr).toContain(cause);
});

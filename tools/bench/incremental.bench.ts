// An incremental night against the first, which reads everything.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fromRoot, spawnMock } from "../support/servers.ts";
import { asModule, type Cost, control, expectLines, measure, withDomains } from "./measure.ts";
import { report } from "./report.ts";

const RECORDS = Number(process.env.EXPORT_BENCH_RECORDS ?? 1_000_000);
const [NEW_EACH_NIGHT, NIGHTS] = [3, 3];
/** The mock dates nearly all of a long list on day 0, and an incremental night asks again for the last two days. */
const DAYS_BEFORE = 3;

/** The mock has its own calendar, so the export's clock is set to it. */
const clockAt = (day: string): string =>
  asModule(`
    const offset = Date.parse("${day}T03:00Z") - Date.now();
    const realNow = Date.now;
    globalThis.Date = class extends Date {
      constructor(...given) { super(...(given.length > 0 ? given : [realNow() + offset])); }
      static now() { return realNow() + offset; }
    };`);

const mock = await spawnMock();
const scratch = mkdtempSync(join(tmpdir(), "incremental-bench-"));
let expected = RECORDS + DAYS_BEFORE * NEW_EACH_NIGHT;

async function nextNight(): Promise<Cost> {
  const { date } = (await control(mock, "POST", "advance")) as { date: string };
  const command = [fromRoot("packages/cli/bin.js"), "export", "credentials", "--incremental"];
  const cost = await measure(mock, ["--import", clockAt(date), ...command, "--out", scratch]);
  expected += NEW_EACH_NIGHT;
  await expectLines(join(scratch, "credentials.ndjson"), expected);
  return cost;
}

try {
  const scenario = { records: RECORDS, pageSize: 50, perDay: { new: NEW_EACH_NIGHT } };
  await control(mock, "PUT", "scenario", { ...withDomains(["example.com"]), ...scenario });
  for (let day = 0; day < DAYS_BEFORE; day++) await control(mock, "POST", "advance");
  const first = await nextNight();
  const later: Cost[] = [];
  while (later.length < NIGHTS) later.push(await nextNight());

  const name = `The worst of ${NIGHTS} incremental nights on ${RECORDS.toLocaleString("en")} credentials`;
  for (const [cost, atMost] of [
    ["requests", 1 / 100],
    ["seconds", 1 / 20],
  ] as const) {
    const worst = Math.max(...later.map((night) => night[cost]));
    const figures = { incremental: worst, "first night": first[cost] };
    report(`${name}: ${cost} against the first night's`, worst / first[cost], figures, { atMost });
  }
} finally {
  await mock.stop();
  rmSync(scratch, { recursive: true });
}

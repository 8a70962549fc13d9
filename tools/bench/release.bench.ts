// This build against the last release, in turns and on the same mock.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fromRoot, spawnMock } from "../support/servers.ts";
import { control, expectLines, measure, withDomains } from "./measure.ts";
import { RELEASE, releasedBuild } from "./released-build.ts";
import { inTurns, report } from "./report.ts";

const RECORDS = Number(process.env.EXPORT_BENCH_RECORDS ?? 100_000);
const [SUITE_ROUNDS, EXPORT_ROUNDS] = [11, 5];

const builds = { current: fromRoot(""), released: releasedBuild() };
type Build = keyof typeof builds;
const bin = (build: Build, name: string): string => join(builds[build], "packages", name, "bin.js");

const mock = await spawnMock();
const scratch = mkdtempSync(join(tmpdir(), "release-bench-"));

async function compare(
  name: string,
  rounds: number,
  time: (build: Build) => Promise<number>,
  atMost?: number,
): Promise<void> {
  // Not counted: the first run also warms the mock.
  await time("released");
  const { current, released } = await inTurns(rounds, {
    current: () => time("current"),
    released: () => time("released"),
  });
  const times = { "this build s": current, [`${RELEASE.version} s`]: released };
  report(`${name}: time against the release`, current / released, times, atMost ? { atMost } : undefined);
}

function checkIdsOf(build: Build): string[] {
  const list = execFileSync(process.execPath, [bin(build, "conformance"), "--list"], { encoding: "utf8" });
  return list.match(/^\S+/gm) ?? [];
}

/** New checks cost time too, so the figure with them is given beside the one for the same work. */
async function suite(): Promise<void> {
  const released = new Set(checkIdsOf("released"));
  const added = checkIdsOf("current").filter((id) => !released.has(id));
  const time = (skipped: string[]) => async (build: Build) => {
    const flags = build === "current" && skipped.length > 0 ? ["--skip", skipped.join()] : [];
    return (await measure(mock, [bin(build, "conformance"), ...flags])).seconds;
  };
  await compare("A default run of the release's checks", SUITE_ROUNDS, time(added), 1.1);
  if (added.length > 0)
    await compare(`The same with the ${added.length} added since`, SUITE_ROUNDS, time([]));
}

async function firstExport(): Promise<void> {
  await control(mock, "PUT", "scenario", { ...withDomains(["example.com"]), records: RECORDS, pageSize: 50 });
  const name = `A first export of ${RECORDS.toLocaleString("en")} credentials`;
  const folder = join(scratch, "findings");
  const peaks = { current: 0, released: 0 };
  await compare(
    name,
    EXPORT_ROUNDS,
    async (build) => {
      rmSync(folder, { recursive: true, force: true });
      const { seconds, peakMb } = await measure(mock, [
        bin(build, "cli"),
        "export",
        "credentials",
        "--out",
        folder,
      ]);
      await expectLines(join(folder, "credentials.ndjson"), RECORDS);
      peaks[build] = Math.max(peaks[build], peakMb);
      return seconds;
    },
    RECORDS < 1_000_000 ? 1.1 : 1.2,
  );
  report(`${name}: peak memory, MB`, peaks.current, { [RELEASE.version]: peaks.released }, { atMost: 300 });
}

try {
  await suite();
  await firstExport();
} finally {
  await mock.stop();
  rmSync(scratch, { recursive: true });
}

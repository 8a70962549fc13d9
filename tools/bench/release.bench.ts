// This build against the last release, in turns and on the same mock.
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

async function compare(name: string, rounds: number, time: (build: Build) => Promise<number>): Promise<void> {
  // Not counted: the first run also warms the mock.
  await time("released");
  const { current, released } = await inTurns(rounds, {
    current: () => time("current"),
    released: () => time("released"),
  });
  const times = { "this build s": current, [`${RELEASE.version} s`]: released };
  report(`${name}: time against the release`, current / released, times, { atMost: 1.1 });
}

async function suite(): Promise<void> {
  await compare("A default run of the suite", SUITE_ROUNDS, async (build) => {
    return (await measure(mock, [bin(build, "conformance")])).seconds;
  });
}

async function firstExport(): Promise<void> {
  await control(mock, "PUT", "scenario", { ...withDomains(["example.com"]), records: RECORDS, pageSize: 50 });
  const name = `A first export of ${RECORDS.toLocaleString("en")} credentials`;
  const folder = join(scratch, "findings");
  const peaks = { current: 0, released: 0 };
  await compare(name, EXPORT_ROUNDS, async (build) => {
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
  });
  report(`${name}: peak memory, MB`, peaks.current, { [RELEASE.version]: peaks.released }, { atMost: 300 });
}

try {
  await suite();
  await firstExport();
} finally {
  await mock.stop();
  rmSync(scratch, { recursive: true });
}

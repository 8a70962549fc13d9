// Many incremental nights with failing lists and webhooks, kills and wrong clocks, against a model of what each channel is owed.
import fc from "fast-check";
import { expect, test } from "vitest";
import { createReport, postAlerts, readStatus, SEVERITIES } from "../src/index.ts";
import { killedAt } from "./kill.ts";
import { setDay, vulnerability } from "./planted.ts";
import { exportFolder, fakeService, many, refusal } from "./service.ts";

const FULL_EVERY_DAYS = 4;
const DATASETS = ["vulnerabilities", "credentials"];
/** So many that the others are never most of the list. */
const STEADY = many(5, (id) => vulnerability(100 + id, "info"));
const dayOf = (number) => new Date(Date.UTC(2026, 2, 1 + number)).toISOString().slice(0, 10);
const reaches = (severity, least) => severity && SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(least);

const night = fc.record({
  /** By id. Null is not listed. */
  flaws: fc.array(fc.constantFrom("low", "high", "critical", null), { minLength: 4, maxLength: 4 }),
  /** How many days before tonight each new leak is dated. */
  leaks: fc.array(fc.constantFrom(0, 1, 30), { maxLength: 2 }),
  failing: fc.constantFrom(null, null, null, null, "key", ...DATASETS),
  clockError: fc.constantFrom(0, 0, 0, 0, 0, -20_000, 40),
  killAt: fc.option(fc.integer({ min: 10, max: 60 }), { freq: 2 }),
  webhooksDown: fc.subarray(["chat", "pager", "fraud"]),
});

class ModelOfChannel {
  owed = new Set();
  notices = [];
  isDown = false;
  delivered = 0;

  constructor(options) {
    this.options = { format: "json", post: async (message) => this.#receive(message), ...options };
  }

  see(dataset, id, before, now) {
    const { minSeverity, datasets = DATASETS } = this.options;
    if (datasets.includes(dataset) && reaches(now, minSeverity) && !reaches(before, minSeverity)) {
      this.owed.add(`${dataset} ${id}`);
    }
  }

  #receive({ findings, notices = [] }) {
    if (this.isDown) throw new Error("The webhook is down.");
    this.received.push(...findings.map(({ dataset, record }) => `${dataset} ${record.id}`));
    this.notices.push(...notices.map(({ type }) => type));
  }

  /** Nothing is missing, and nothing comes twice. */
  expectDelivery() {
    expect(this.received.sort(), this.options.name).toEqual([...this.owed].sort());
    this.delivered += this.owed.size;
    this.owed.clear();
  }
}

/** The datasets that the model leaves out are always gaps, so this looks at its own two. */
function expectReport(out, unread, isClear) {
  const report = createReport(out);
  const { warnings, datasets, gaps, workListGaps } = report.data;
  const datasetsIn = (some) => DATASETS.filter((name) => some.some(({ dataset }) => dataset === name));
  expect(datasetsIn(datasets.filter(({ gap }) => gap))).toEqual(unread);
  expect(datasetsIn([...gaps, ...workListGaps].filter(({ reason }) => reason))).toEqual(unread);
  expect(warnings.some((warning) => warning.startsWith("The last export"))).toBe(!isClear);
  if (!isClear) expect(report.html()).toMatch(/<p class="gap">.*The last export/);
}

async function play(nights) {
  const service = Object.assign(fakeService({ credentials: [], vulnerabilities: STEADY }), { pageSize: 5 });
  const folder = exportFolder(service, {
    datasets: DATASETS,
    incremental: true,
    fullEveryDays: FULL_EVERY_DAYS,
  });
  const [chat, ...others] = [
    { name: "chat", minSeverity: "high" },
    { name: "pager", minSeverity: "critical" },
    { name: "fraud", minSeverity: "low", datasets: ["credentials"] },
  ].map((options) => new ModelOfChannel(options));
  const channels = [chat, ...others];
  const { groups } = service;
  setDay(dayOf(-1));
  await folder.run({ channel: chat.options });
  for (const { options } of others) await postAlerts(folder.out, options);
  const known = { flaws: [], leaks: new Set(), readInFullOn: -1, windows: 0 };

  /** A clock that runs ahead puts the window in the future. The first night with a right clock makes up for it. */
  function seeLeaks(day, isClockAhead) {
    const isInFull = service.requests.some(({ dataset, from }) => dataset === "credentials" && !from);
    if (isInFull) known.readInFullOn = day;
    else known.windows++;
    expect(day - known.readInFullOn).toBeLessThan(FULL_EVERY_DAYS);
    const stored = folder.findings({ datasets: ["credentials"] }).map(({ record }) => record.id);
    const findable = service.lists.credentials.filter(
      ({ isBackdated }) => isInFull || !(isBackdated || isClockAhead),
    );
    expect(stored).toEqual(expect.arrayContaining(findable.map(({ id }) => id)));
    for (const id of stored.filter((id) => !known.leaks.has(id))) {
      for (const channel of channels) channel.see("credentials", id, null, "high");
      known.leaks.add(id);
    }
  }

  for (const [day, { flaws, leaks, failing, clockError, killAt, webhooksDown }] of nights.entries()) {
    setDay(dayOf(day + clockError));
    const listed = flaws.flatMap((severity, id) => (severity ? vulnerability(id, severity) : []));
    service.lists.vulnerabilities = [...STEADY, ...listed];
    for (const age of leaks) {
      const id = service.lists.credentials.length;
      service.lists.credentials.push({
        id,
        email: `u${id}@example.com`,
        date: dayOf(day - age),
        isBackdated: age > 1,
      });
    }
    service.groups = failing === "key" ? () => refusal(401) : groups;
    service.intercept = ({ dataset }) => (dataset === failing ? refusal(500) : undefined);
    service.requests = [];
    for (const channel of channels) {
      Object.assign(channel, { isDown: webhooksDown.includes(channel.options.name), received: [] });
    }

    if (killAt && failing !== "key") await killedAt(killAt, folder);
    const [wasFailing, noticesBefore] = [chat.notices.at(-1) === "failed", chat.notices.length];
    const summary = await folder.run({ channel: chat.options }).catch((error) => ({ failures: [error] }));
    for (const { options } of others) await postAlerts(folder.out, options);

    if (failing !== "key" && failing !== "credentials") seeLeaks(day, clockError > 0);
    if (failing !== "key" && failing !== "vulnerabilities") {
      for (const [id, severity] of flaws.entries()) {
        for (const channel of channels) channel.see("vulnerabilities", id, known.flaws[id], severity);
      }
      known.flaws = flaws;
    }
    for (const channel of failing === "key" ? others : channels)
      if (!channel.isDown) channel.expectDelivery();

    setDay(dayOf(day));
    const hasFailed = failing !== null || (chat.isDown && (chat.owed.size > 0 || wasFailing));
    expect([summary.failures.length > 0, readStatus(folder.out).ok]).toEqual([
      hasFailed,
      !hasFailed && !clockError,
    ]);
    const unread = DATASETS.filter((name) => clockError || failing === "key" || failing === name);
    expectReport(folder.out, unread, !hasFailed && !clockError);
    const due = failing ? ["failed"] : wasFailing ? ["recovered"] : [];
    expect(chat.notices.slice(noticesBefore)).toEqual(chat.isDown ? [] : due);
  }
  return { channels, windows: known.windows };
}

test.each([1, 2])(
  "every due alert reaches each of its channels once, and no failure looks clear: seed %i",
  async (seed) => {
    const { channels, windows } = await play(fc.sample(night, { seed, numRuns: 24, unbiased: true }));
    expect(Math.min(windows, ...channels.map(({ delivered }) => delivered))).toBeGreaterThan(3);
    expect(channels[0].notices).toContain("recovered");
  },
);

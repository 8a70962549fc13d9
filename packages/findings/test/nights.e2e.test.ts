// Many nights of random changes, marks, erasures, failures, kills and rotations, against a model that is a few maps.
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { forgetAccount, markFindings, undoForget } from "../src/index.ts";
import { killedAt } from "./kill.ts";
import { commitNow, exportFolder, fakeService, linesIn, refusal } from "./service.ts";
import { filesHolding } from "./triaged.ts";

const PAGE_SIZE = 3;
const PEOPLE = ["ann@example.com", "bob@example.com", "cy@example.com"];
const dayText = (day) => new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10);

/** One dataset for each kind of identity. Every record says which item of the test it is, and which version. */
const DATASETS = {
  cves: {
    resolves: true,
    hasDeclaredId: true,
    worsens: true,
    fields: (item, version) => ({
      cve_id: `CVE-${item}`,
      base_severity: ["LOW", "HIGH", "CRITICAL"][version - 1],
    }),
  },
  ports: { resolves: true, fields: (item) => ({ host: `h${item % 2}.example.com`, port: 80 + item }) },
  documents: { fields: (item) => ({ id: item }) },
  "ransom-groups": { hasNoKey: true, fields: () => ({}) },
  credentials: { fields: (item) => ({ email: PEOPLE[item % 3], password: `secret-${item}` }) },
};
const NAMES = Object.keys(DATASETS);

class ModelOfList {
  /** By key: the status, the version, the mark, the mark that the last event had, and every event so far. */
  findings = new Map();
  #forgotten = new Set();
  #doubtful = new Set();
  #hasFailed = false;

  constructor(rules) {
    this.rules = rules;
  }

  keyOf = ({ item, version }) => (this.rules.hasNoKey ? `${item}/${version}` : `${item}`);

  forget(person, isUndone) {
    if (isUndone) return this.#forgotten.delete(person);
    this.#forgotten.add(person);
    for (const [key, { email }] of this.findings) if (email === person) this.findings.delete(key);
  }

  run(records, failingPage, day) {
    for (const finding of this.findings.values()) this.#tellMark(finding, day);
    const hasFailed = failingPage !== undefined;
    const read = hasFailed ? records.slice(0, (failingPage - 1) * PAGE_SIZE) : records;
    const open = [...this.findings].filter(([, { status }]) => status === "open").map(([key]) => key);
    const changesWait = hasFailed && !this.rules.hasDeclaredId && !this.#hasFailed;
    for (const record of read.filter(({ email }) => !this.#forgotten.has(email)))
      this.#see(record, changesWait);
    this.#hasFailed = hasFailed;
    if (this.rules.resolves && !hasFailed) this.#resolve(open, new Set(read.map(this.keyOf)));
  }

  #tellMark(finding, day) {
    const hasLapsed = finding.mark?.until <= day;
    if (hasLapsed) finding.mark = undefined;
    if (finding.status === "resolved" || (finding.mark === finding.told && !hasLapsed)) return;
    finding.events.push(`changed ${finding.version} ${finding.mark?.as}`);
    finding.told = finding.mark;
  }

  #see(record, changesWait) {
    const key = this.keyOf(record);
    const known = this.findings.get(key);
    const differs = known?.version !== record.version;
    if (known && differs && changesWait) return;
    this.#doubtful.delete(key);
    if (known?.status === "open" && !differs) return;
    const event = { undefined: "new", open: "changed", resolved: "reopened" }[known?.status];
    const isWorse = this.rules.worsens && record.version > known?.version;
    const mark = isWorse || (event === "reopened" && known.mark?.as === "handled") ? undefined : known?.mark;
    const events = [...(known?.events ?? []), `${event} ${record.version} ${mark?.as}`];
    const { version, email } = record;
    this.findings.set(key, { status: "open", version, email, mark, told: mark, events });
  }

  #resolve(open, present) {
    const gone = open.filter((key) => !present.has(key));
    const confirmed = gone.filter((key) => this.#doubtful.has(key));
    const others = gone.filter((key) => !this.#doubtful.has(key));
    const isMajority = others.length > (open.length - confirmed.length) / 2;
    this.#doubtful = new Set(isMajority ? others : []);
    for (const finding of (isMajority ? confirmed : gone).map((key) => this.findings.get(key))) {
      finding.status = "resolved";
      finding.events.push(`resolved ${finding.version} ${finding.mark?.as}`);
    }
  }
}

const change = fc.record({
  dataset: fc.constantFrom(...NAMES),
  item: fc.nat(9),
  /** Null takes it off the list. */
  version: fc.constantFrom(1, 2, 3, null),
});
const trouble = fc.oneof(
  fc.constant({}),
  fc.record({ killAt: fc.array(fc.integer({ min: 1, max: 160 }), { minLength: 1, maxLength: 2 }) }),
  fc.record({ failing: fc.constantFrom(...NAMES), page: fc.integer({ min: 1, max: 3 }) }),
  fc.record({ emptied: fc.constantFrom(...NAMES) }),
);
const mark = fc.record({
  dataset: fc.constantFrom(...NAMES),
  place: fc.nat(9),
  as: fc.constantFrom("handled", "handled", "accepted", "open"),
  days: fc.constantFrom(undefined, 1, 3),
  killAt: fc.integer({ min: 1, max: 4 }),
});
const erasure = fc.record({
  person: fc.constantFrom(...PEOPLE),
  isUndone: fc.constantFrom(false, false, true),
  killAt: fc.integer({ min: 1, max: 16 }),
});
const night = fc.record({
  marks: fc.array(mark, { maxLength: 3 }),
  erasure: fc.option(erasure, { freq: 2 }),
  changes: fc.array(change, { minLength: 4, maxLength: 14 }),
  trouble,
  ships: fc.boolean(),
});

/** The order of the records, of their fields and of an array, and `last_seen`, differ every night. */
function recordsOf(dataset, versions, day) {
  const turned = (list) => (day % 2 ? list.toReversed() : list);
  return turned([...versions]).map(([item, version]) => {
    const record = {
      ...DATASETS[dataset].fields(item, version),
      item,
      version,
      tags: turned(["a", "b"]),
      last_seen: day,
    };
    return Object.fromEntries(turned(Object.entries(record)));
  });
}

function expectStoreToEqual(model, folder, dataset) {
  const events = folder.query(`SELECT * FROM events WHERE dataset = '${dataset}' ORDER BY sequence`);
  const stored = folder.findings({ datasets: [dataset] }).map(({ id, status, triage, record }) => {
    const own = events.filter((event) => event.finding_id === id);
    const texts = own.map(
      ({ event, record, triage }) => `${event} ${JSON.parse(record).version} ${triage ?? undefined}`,
    );
    return [model.keyOf(record), { status, version: record.version, triage, events: texts }];
  });
  const modelled = [...model.findings].map(([key, { status, version, mark, events }]) => [
    key,
    { status, version, triage: mark?.as ?? null, events },
  ]);
  const byKey = ([a], [b]) => a.localeCompare(b);
  expect(stored.sort(byKey)).toEqual(modelled.sort(byKey));
  return events;
}

function expectOutputsToHave(events, linesOf, dataset, revealSecrets) {
  expect(linesOf(`${dataset}.ecs.ndjson`).map(({ event }) => event.id)).toEqual(events.map(({ id }) => id));
  const label = ({ item, version }) => `${item}/${version}`;
  const labels = new Map();
  const wanted = events.flatMap(({ event, finding_id, record }) => {
    const [before, now] = [labels.get(finding_id), label(JSON.parse(record))];
    labels.set(finding_id, now);
    const isOfMark = event === "changed" && now === before;
    return event === "resolved" || isOfMark ? [] : now;
  });
  const written = linesOf(`${dataset}.ndjson`).map(label);
  if (!revealSecrets) return expect(written).toEqual(wanted);
  // A revealed line is written even if its event has to wait.
  for (const line of new Set(wanted)) {
    const count = (list) => list.filter((other) => other === line).length;
    expect(count(written), line).toBeGreaterThanOrEqual(count(wanted));
  }
}

/** The command is killed at a step, and then given again. Returns the number of kills. */
async function killAndRepeat(step, folder, command) {
  const killed = { out: folder.out, run: () => command(folder.out) };
  const wasKilled = await killedAt(step, killed);
  folder.out = killed.out;
  await command(folder.out);
  return Number(wasKilled);
}

async function markOne({ dataset, place, as, days, killAt }, day, folder, model) {
  const keys = [...model.findings.keys()];
  if (keys.length === 0) return 0;
  const key = keys[place % keys.length];
  const { id } = folder.findings({ datasets: [dataset] }).find(({ record }) => model.keyOf(record) === key);
  const until = as === "open" ? undefined : days && day + days;
  model.findings.get(key).mark = as === "open" ? undefined : { as, until };
  return killAndRepeat(killAt, folder, (out) =>
    markFindings(out, { ids: [id], as, until: until && dayText(until) }),
  );
}

async function play(nights, revealSecrets) {
  const service = Object.assign(fakeService(), { pageSize: PAGE_SIZE });
  const options = { datasets: NAMES, formats: ["raw", "ecs"], ignoreFields: ["last_seen"], revealSecrets };
  const folder = exportFolder(service, options);
  // Within the folder, so that an erasure reaches it too.
  mkdirSync(folder.path("shipped"));
  const forgotten = new Set();
  const truth = Object.fromEntries(NAMES.map((name) => [name, new Map()]));
  const models = Object.fromEntries(NAMES.map((name) => [name, new ModelOfList(DATASETS[name])]));
  const kills = { export: 0, mark: 0, forget: 0 };

  for (const [day, { changes, marks, erasure, trouble, ships }] of nights.entries()) {
    vi.setSystemTime(dayText(day));
    for (const mark of marks) kills.mark += await markOne(mark, day, folder, models[mark.dataset]);
    for (const { dataset, item, version } of changes) {
      if (version) truth[dataset].set(item, version);
      else truth[dataset].delete(item);
    }
    for (const name of NAMES) {
      service.lists[name] = name === trouble.emptied ? [] : recordsOf(name, truth[name], day);
    }
    const failingPageOf = (name) =>
      name === trouble.failing && (trouble.page - 1) * PAGE_SIZE < Math.max(1, service.lists[name].length)
        ? trouble.page
        : undefined;
    service.intercept = async ({ dataset, page }) => {
      await commitNow();
      return page === failingPageOf(dataset) ? refusal(500) : undefined;
    };

    for (const step of trouble.killAt ?? []) kills.export += Number(await killedAt(step, folder));
    if (erasure && day > 0) {
      const { person, isUndone, killAt } = erasure;
      const command = (out) =>
        isUndone ? undoForget(out, person) : forgetAccount(out, person, { outputs: true });
      kills.forget += await killAndRepeat(killAt, folder, command);
      models.credentials.forget(person, isUndone);
      forgotten[isUndone ? "delete" : "add"](person);
    }
    // A killed run may or may not have counted as the first of the two that confirm a large loss.
    for (let run = 0; run < (trouble.killAt ? 2 : 1); run++) {
      await folder.run();
      for (const name of NAMES) models[name].run(service.lists[name], failingPageOf(name), day);
    }
    for (const person of forgotten) expect(filesHolding(folder.out, person)).toEqual([]);

    const linesOf = (file) => [...linesIn(folder.path(`shipped/${file}`)), ...linesIn(folder.path(file))];
    for (const name of NAMES) {
      expectOutputsToHave(expectStoreToEqual(models[name], folder, name), linesOf, name, revealSecrets);
    }
    const files = NAMES.flatMap((name) => [`${name}.ndjson`, `${name}.ecs.ndjson`]);
    for (const file of files.filter((name) => ships && existsSync(folder.path(name)))) {
      appendFileSync(folder.path(`shipped/${file}`), readFileSync(folder.path(file)));
      rmSync(folder.path(file));
    }
  }
  return { kills, events: folder.query("SELECT DISTINCT event FROM events").length };
}

test.each([
  { seed: 1, revealSecrets: false },
  { seed: 2, revealSecrets: false },
  { seed: 3, revealSecrets: true },
])("the store equals the model, and no output loses an event: %j", async ({ seed, revealSecrets }) => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance", "Date"] });
  onTestFinished(() => vi.useRealTimers());
  const nights = fc.sample(night, { seed, numRuns: 25, unbiased: true });
  const { kills, events } = await play(nights, revealSecrets);
  expect(Math.min(...Object.values(kills))).toBeGreaterThan(2);
  expect(events).toBe(4);
});

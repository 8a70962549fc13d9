// Many nights of random changes, failures, kills and rotations, against a model that is a few maps.
import { appendFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { killedAt } from "./kill.ts";
import { commitNow, exportFolder, fakeService, linesIn, refusal, scratch, useFakeTimers } from "./service.ts";

const PAGE_SIZE = 3;

/** One dataset for each kind of identity. Every record says which item of the test it is, and which version. */
const DATASETS = {
  cves: { resolves: true, hasDeclaredId: true, fields: (item) => ({ cve_id: `CVE-${item}` }) },
  ports: { resolves: true, fields: (item) => ({ host: `h${item % 2}.example.com`, port: 80 + item }) },
  documents: { fields: (item) => ({ id: item }) },
  "ransom-groups": { hasNoKey: true, fields: () => ({}) },
  credentials: { fields: (item) => ({ email: "a@example.com", password: `secret-${item}` }) },
};
const NAMES = Object.keys(DATASETS);

class ModelOfList {
  /** By key: the status, the version, and every event so far. */
  findings = new Map();
  #doubtful = new Set();
  #hasFailed = false;

  constructor(rules) {
    this.rules = rules;
  }

  keyOf = ({ item, version }) => (this.rules.hasNoKey ? `${item}/${version}` : `${item}`);

  run(records, failingPage) {
    const hasFailed = failingPage !== undefined;
    const read = hasFailed ? records.slice(0, (failingPage - 1) * PAGE_SIZE) : records;
    const open = [...this.findings].filter(([, { status }]) => status === "open").map(([key]) => key);
    const changesWait = hasFailed && !this.rules.hasDeclaredId && !this.#hasFailed;
    for (const record of read) this.#see(record, changesWait);
    this.#hasFailed = hasFailed;
    if (this.rules.resolves && !hasFailed) this.#resolve(open, new Set(read.map(this.keyOf)));
  }

  #see(record, changesWait) {
    const key = this.keyOf(record);
    const known = this.findings.get(key);
    const differs = known?.version !== record.version;
    if (known && differs && changesWait) return;
    this.#doubtful.delete(key);
    if (known?.status === "open" && !differs) return;
    const event = { undefined: "new", open: "changed", resolved: "reopened" }[known?.status];
    const events = [...(known?.events ?? []), `${event} ${record.version}`];
    this.findings.set(key, { status: "open", version: record.version, events });
  }

  #resolve(open, present) {
    const gone = open.filter((key) => !present.has(key));
    const confirmed = gone.filter((key) => this.#doubtful.has(key));
    const others = gone.filter((key) => !this.#doubtful.has(key));
    const isMajority = others.length > (open.length - confirmed.length) / 2;
    this.#doubtful = new Set(isMajority ? others : []);
    for (const finding of (isMajority ? confirmed : gone).map((key) => this.findings.get(key))) {
      finding.status = "resolved";
      finding.events.push(`resolved ${finding.version}`);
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
const night = fc.record({
  changes: fc.array(change, { minLength: 4, maxLength: 14 }),
  trouble,
  ships: fc.boolean(),
});

/** The order of the records, of their fields and of an array, and `last_seen`, differ every night. */
function recordsOf(dataset, versions, day) {
  const turned = (list) => (day % 2 ? list.toReversed() : list);
  return turned([...versions]).map(([item, version]) => {
    const record = {
      ...DATASETS[dataset].fields(item),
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
  const stored = folder.findings({ datasets: [dataset] }).map(({ id, status, record }) => {
    const own = events.filter((event) => event.finding_id === id);
    const texts = own.map(({ event, record }) => `${event} ${JSON.parse(record).version}`);
    return [model.keyOf(record), { status, version: record.version, events: texts }];
  });
  expect(stored.toSorted(([a], [b]) => a.localeCompare(b))).toEqual(
    [...model.findings].sort(([a], [b]) => a.localeCompare(b)),
  );
  return events;
}

function expectOutputsToHave(events, linesOf, dataset, revealSecrets) {
  expect(linesOf(`${dataset}.ecs.ndjson`).map(({ event }) => event.id)).toEqual(events.map(({ id }) => id));
  const label = ({ item, version }) => `${item}/${version}`;
  const wanted = events
    .filter(({ event }) => event !== "resolved")
    .map(({ record }) => label(JSON.parse(record)));
  const written = linesOf(`${dataset}.ndjson`).map(label);
  if (!revealSecrets) return expect(written).toEqual(wanted);
  // A revealed line is written even if its event has to wait.
  for (const line of new Set(wanted)) {
    const count = (list) => list.filter((other) => other === line).length;
    expect(count(written), line).toBeGreaterThanOrEqual(count(wanted));
  }
}

async function play(nights, revealSecrets) {
  const service = Object.assign(fakeService(), { pageSize: PAGE_SIZE });
  const options = { datasets: NAMES, formats: ["raw", "ecs"], ignoreFields: ["last_seen"], revealSecrets };
  const folder = exportFolder(service, options);
  const shipped = scratch();
  const truth = Object.fromEntries(NAMES.map((name) => [name, new Map()]));
  const models = Object.fromEntries(NAMES.map((name) => [name, new ModelOfList(DATASETS[name])]));
  let kills = 0;

  for (const [day, { changes, trouble, ships }] of nights.entries()) {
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

    for (const step of trouble.killAt ?? []) kills += Number(await killedAt(step, folder));
    // A killed run may or may not have counted as the first of the two that confirm a large loss.
    for (let run = 0; run < (trouble.killAt ? 2 : 1); run++) {
      await folder.run();
      for (const name of NAMES) models[name].run(service.lists[name], failingPageOf(name));
    }

    const linesOf = (file) => [...linesIn(join(shipped, file)), ...linesIn(folder.path(file))];
    for (const name of NAMES) {
      expectOutputsToHave(expectStoreToEqual(models[name], folder, name), linesOf, name, revealSecrets);
    }
    const files = NAMES.flatMap((name) => [`${name}.ndjson`, `${name}.ecs.ndjson`]);
    for (const file of files.filter((name) => ships && existsSync(folder.path(name)))) {
      appendFileSync(join(shipped, file), readFileSync(folder.path(file)));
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
  useFakeTimers();
  const nights = fc.sample(night, { seed, numRuns: 25, unbiased: true });
  const { kills, events } = await play(nights, revealSecrets);
  expect(kills).toBeGreaterThan(2);
  expect(events).toBe(4);
});

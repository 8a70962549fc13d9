// What the suite and the learner do about records that are not their own.
import { contractModel } from "@threat-intel/model/contract";
import { describe, expect, test } from "vitest";
import { runConformance } from "../src/index.ts";
import { learnToFile } from "../src/learn/command.ts";
import { command, scratchFile, serve } from "./support/command.ts";
import { operation } from "./support/contract.ts";
import { cutting, knowingGroups } from "./support/legal/validators.ts";
import { apiKey, ask, edit, on, refusal } from "./support/proxy.ts";
import { is, keyed, listed, noQuotas, valueIn } from "./support/tampers.ts";
import { runAgainst } from "./support/trials.ts";

async function learn(plan) {
  const { baseUrl, account, requests } = await serve(plan);
  const before = await account();
  const learnt = await learnToFile(contractModel(), scratchFile("profile.json"), {
    baseUrl,
    apiKey,
    allowWrites: true,
  });
  return { ...learnt, requests, before, after: await account() };
}

const hideGroup = edit((entries) =>
  entries.map(({ watchlistid, ...entry }) => ({ ...entry, parent: watchlistid })),
);

/** A colleague puts a keyword in the suite's nth group as soon as it is there. */
function colleague(nth) {
  let groups = 0;
  return on(is("createWatchlistGroup"), async (_, send) => {
    const reply = await send();
    if (reply.status === 200 && ++groups === nth)
      await ask(send, operation("keyword", "create"), {
        body: { keyword: "theirs", watchlistid: reply.body.id },
      });
    return reply;
  });
}

describe("a group of the suite's that holds someone's entry", () => {
  const NAMED =
    /^group with id .*, because it holds the keyword entry with id \d+, which the suite did not make\. Move /;

  test.each([
    ["its own entries are in", ["writes/shown/createBinEntry"]],
    ["it meant to delete as a check", ["deleteWatchlistGroups"]],
    ["it sends bad bodies to", ["bad-input/*/createKeywordEntry"]],
  ])("stays, and is named, if it is one that %s", async (_, only) => {
    const { report, after } = await runAgainst(
      { tamper: colleague(1) },
      { allowWrites: true, badInput: true, only },
    );
    expect(JSON.stringify(after)).toContain("theirs");
    expect(report).toMatchObject({ leftovers: [expect.stringMatching(NAMED)], summary: { failed: 0 } });
  });

  test.each([
    ["its filter fails", (asked, send) => (asked.query.watchlistid ? refusal(500) : hideGroup(asked, send))],
    ["it closes during the run", (_, send, reads) => (reads > 1 ? refusal(403) : send())],
    [
      "it has two arrays",
      (asked, send, reads) => (reads > 1 ? edit((data) => ({ errors: [], data }))(asked, send) : send()),
    ],
  ])("stays where the list cannot tell, because %s", async (_, answer) => {
    let reads = 0;
    const add = colleague(1);
    const tamper = (asked, send) =>
      asked.operation.id === "listKeywordEntries" ? answer(asked, send, ++reads) : add(asked, send);
    const { report } = await runAgainst(
      { tamper },
      { allowWrites: true, only: ["writes/shown/createBinEntry"] },
    );
    expect(report.leftovers).toEqual([expect.stringContaining("the keyword list could not be read")]);
  });

  test("stays where entries do not show their group", async () => {
    const add = colleague(1);
    const tamper = (asked, send) =>
      (asked.operation.id === "listKeywordEntries" ? hideGroup : add)(asked, send);
    const { report } = await runAgainst(
      { tamper },
      { allowWrites: true, only: ["writes/shown/createBinEntry"] },
    );
    expect(report.leftovers).toEqual([expect.stringMatching(NAMED)]);
  });

  test.each([
    [0, []],
    [1, [expect.stringContaining("the keyword list could not be read")]],
  ])("is never risked, if a list can be read only %i times", async (times, leftovers) => {
    let reads = 0;
    const tamper = on(is("listKeywordEntries"), (_, send) => (reads++ < times ? send() : refusal(500)));
    const { report, before, after } = await runAgainst(
      { tamper },
      { allowWrites: true, only: ["writes/shown/createBinEntry"] },
    );
    expect(report.leftovers).toEqual(leftovers);
    expect(after.flat()).toHaveLength(before.flat().length + leftovers.length);
  });

  test("stays after learning", async () => {
    const { summary, after } = await learn({ tamper: colleague(2) });
    expect(JSON.stringify(after)).toContain("theirs");
    expect(summary).toContain("which the suite did not make");
  });
});

describe("a write that harms one of the account's records", () => {
  const evicting = on(
    is("createKeywordEntry"),
    keyed(async (_, send) => {
      const entries = await listed(send, { kind: "keyword" });
      if (entries.length >= 6)
        await ask(send, operation("keyword", "delete"), { body: { ids: [entries[0].id] } });
      return send();
    }),
  );
  const upserting = on(
    is("createDomainEntry"),
    keyed(async (asked, send) => {
      const { id } = (await listed(send, { kind: "domain" })).find(({ domain }) =>
        valueIn(asked).endsWith(domain),
      );
      return ask(send, operation("domain", "update"), {
        id: `${id}`,
        body: { ...asked.body, domain: "example.com" },
      });
    }),
  );

  test("is the last, when a full quota evicts the oldest", async () => {
    const plan = { tamper: evicting, scenario: { quotas: noQuotas } };
    const { report, before, after } = await runAgainst(plan, {
      exhaustQuota: true,
      only: ["quota/refusal/createKeywordEntry"],
    });
    expect(report).toMatchObject({
      exitCode: 2,
      cutShort: "account-changed",
      leftovers: [],
      summary: { failed: 0 },
    });
    expect(report.changedRecords).toEqual([
      expect.stringMatching(/^keyword with id 1 \(.+\) in the group grp-\d is gone$/),
    ]);
    expect(after.flat()).toHaveLength(before.flat().length - 1);
  });

  test("is the last, when a test domain is taken for the account's own", async () => {
    const { report, requests, after } = await runAgainst(
      { tamper: upserting },
      { allowWrites: true, only: ["writes/*/*DomainEntry"], skip: ["auth"] },
    );
    expect(requests.filter(({ operation }) => operation.id === "createDomainEntry")).toHaveLength(1);
    expect(report.changedRecords).toEqual([
      expect.stringMatching(/\(example\.com\) .* has moved to the group grp-3$/),
    ]);
    expect(report.summary.failed).toBe(0);
    expect(JSON.stringify(after)).toContain('"example.com"');
  });

  test("does not cost the account its only domain, where entries do not show their group", async () => {
    const tamper = (asked, send) =>
      (asked.operation.id === "listDomainEntries" ? hideGroup : upserting)(asked, send);
    const { baseUrl, ask, account } = await serve({ tamper });
    const others = (await ask(operation("domain", "list"))).body.filter(
      ({ domain }) => domain !== "example.com",
    );
    await ask(operation("domain", "delete"), { body: { ids: others.map(({ id }) => id) } });
    await runConformance({ baseUrl, apiKey, allowWrites: true, only: ["writes/shown/createDomainEntry"] });
    expect(JSON.stringify(await account())).toContain('"example.com"');
  });

  test("is the learner's last too", async () => {
    const { summary, exitCode, requests } = await learn({ tamper: upserting });
    expect(requests.filter(({ operation }) => operation.id === "createDomainEntry")).toHaveLength(1);
    expect({ summary, exitCode }).toEqual({ summary: expect.stringContaining("(example.com)"), exitCode: 2 });
  });

  test("is named if it is of another kind", async () => {
    const tamper = on(
      is("deleteBinEntries"),
      keyed(async (_, send) => {
        await ask(send, operation("asset", "delete"), { body: { ids: [1] } });
        return send();
      }),
    );
    const { report } = await runAgainst(
      { tamper },
      { allowWrites: true, only: ["writes/shown/deleteBinEntries"] },
    );
    expect(report.changedRecords).toEqual([expect.stringMatching(/^asset with id 1 .* is gone$/)]);
  });
});

test.each([
  ["cuts values to 20 characters", () => ({ tamper: cutting(20) })],
  ["takes only the ransomware groups that it lists", knowingGroups],
])("the learner proves every body, and leaves nothing, on a server that %s", async (_, plan) => {
  const { summary, before, after } = await learn(plan());
  expect(summary.match(/writes work/g)).toHaveLength(7);
  expect(after).toEqual(before);
});

test("a listed ransomware group that the account watches is never used", async () => {
  const server = await serve(knowingGroups());
  for (const group of ["akira", "Play", "Qilin"])
    await server.ask(operation("ransom", "create"), { body: { group, watchlistid: "grp-1" } });
  const before = await server.account();
  await command(["--base-url", server.baseUrl, "--allow-writes", "--only", "writes/*/*RansomEntr*"]);
  const sent = server.requests.flatMap(({ body }) => body?.group ?? []);
  expect(sent).toContain("Lynx");
  expect(sent.filter((group) => /akira|play|qilin/i.test(group))).toEqual([]);
  expect(await server.account()).toEqual(before);
});

test("--cleanup removes a test BIN or a listed group only from a group of the suite's", async () => {
  const server = await serve(knowingGroups());
  const add = async (watchlistid) => {
    await server.ask(operation("bin", "create"), { body: { bin: "411111", watchlistid } });
    await server.ask(operation("ransom", "create"), { body: { group: "Akira", watchlistid } });
  };
  await add("grp-1");
  const before = await server.account();
  await add(
    (await server.ask(operation("group", "create"), { body: { name: "ti-conformance-0a1b2" } })).body.id,
  );
  expect((await command(["--base-url", server.baseUrl, "--cleanup"])).code).toBe(0);
  expect(await server.account()).toEqual(before);
});

test("a test BIN is removed where a create returns no id, and entries name their group in another field", async () => {
  const create = async ({ body }, send) => {
    if (!/^[2-6]/.test(body.bin)) return refusal(400);
    return { ...(await send()), body: { success: true } };
  };
  const tamper = (asked, send) =>
    (asked.operation.id === "listBinEntries" ? hideGroup : on(is("createBinEntry"), keyed(create)))(
      asked,
      send,
    );
  const { before, after } = await runAgainst(
    { tamper },
    { allowWrites: true, only: ["writes/shown/createBinEntry"] },
  );
  expect(after).toEqual(before);
});

test("the learner repeats no key that a refusal quotes, and does not call an unread list empty", async () => {
  const readOnly = on(is("createWatchlistGroup"), () => refusal(403, `Key ${apiKey} is read-only`));
  expect((await learn({ tamper: readOnly })).summary).toMatch(/Key REDACTED is read-only/);
  const { summary } = await learn({ tamper: on(is("listDomainEntries"), () => refusal(500)) });
  expect(summary).toContain("since listDomainEntries could not be read");
  expect(summary).not.toMatch(/nothing to ask|There are no entries/);
});

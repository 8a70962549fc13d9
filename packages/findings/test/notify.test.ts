import { expect, test, vi } from "vitest";
import { webhookMessage } from "../src/formats/webhook.ts";
import { plantedFolder, vulnerability } from "./planted.ts";
import { tracking } from "./service.ts";

function notifiedFolder() {
  const { plant } = plantedFolder();
  const post = vi.fn(async () => {});
  const steady = [101, 102, 103].map((id) => vulnerability(id, "low"));
  const recordsWith = (flaws) => ({ vulnerabilities: [...flaws, ...steady] });
  /** Gives the text of each message that the run posted. */
  async function night(...flaws) {
    post.mockClear();
    const { failures } = await plant(recordsWith(flaws), { notify: { minSeverity: "high", post } });
    return { failures, texts: post.mock.calls.map(([{ text }]) => text) };
  }
  return { night, post, silentNight: (...flaws) => plant(recordsWith(flaws)) };
}

const [high, critical] = [vulnerability(1, "high"), vulnerability(2, "critical")];

test("one message a run lists what is new or reopened at the severity or above", async () => {
  const { night } = notifiedFolder();
  expect((await night(high, vulnerability(3, "medium"))).texts).toEqual([
    "Threat intelligence: 1 new or reopened finding (1 high)\n• high, new in vulnerabilities: `Flaw 1 on www.example.com`",
  ]);
  expect((await night()).texts).toEqual([]);
  expect((await night(high, critical)).texts).toEqual([
    expect.stringMatching(/critical, new.*\n.*high, reopened/),
  ]);
  expect((await night(vulnerability(1, "critical"), critical)).texts).toEqual([]);
});

test("the next run sends what a failed post held", async () => {
  const { night, post } = notifiedFolder();
  post.mockRejectedValueOnce(new Error("refused"));
  expect((await night(high)).failures).toMatchObject([{ error: { message: "refused" } }]);
  expect((await night(high, critical)).texts).toEqual([expect.stringContaining("(1 critical, 1 high)")]);
  expect((await night(high, critical)).texts).toEqual([]);
});

test("the first message leaves out the folder's past", async () => {
  const { night, silentNight } = notifiedFolder();
  await silentNight(high);
  expect((await night(high, critical)).texts).toEqual([expect.stringContaining("finding (1 critical)")]);
});

test("the message is bounded, and counts what it leaves out", async () => {
  const flaws = Array.from({ length: 100 }, (_, id) => ({
    ...vulnerability(id, "high"),
    template_name: "x".repeat(999),
  }));
  const [text] = (await notifiedFolder().night(...flaws)).texts;
  expect(text.length).toBeLessThan(4000);
  expect(text).toContain("And 90 more.");
});

test.each([
  ["<!channel> <@U1> <https://a.test|b>", "‹!channel› ‹＠U1› ‹https[:]//a.test|b›"],
  ["`\n@here &lt; a-@all.test x@channel.test", "' ＠here ＆lt; a-＠all.test x＠channel.test"],
  ["bob@example.com of R&D", "bob@example.com of R&D"],
])("the title %j mentions no one", (title, shown) => {
  const { text } = webhookMessage({
    counts: { high: 1 },
    listed: [{ type: "new", severity: "high", dataset: "d", title }],
  });
  expect(text.split("\n").slice(1)).toEqual([`• high, new in d: \`${shown}\``]);
});

test("a severity that cannot be ranked is named in every run, until a profile maps it", async () => {
  const flaws = ["5", "Urgent", "low"].map((severity, id) => ({ id, severity }));
  const { folder } = await tracking({ vulnerabilities: flaws });
  expect((await folder.run()).warnings).toEqual([expect.stringContaining('severity "5", "Urgent" cannot')]);

  const fields = { severity: { severities: { 5: "critical", urgent: "high" } } };
  const profile = { version: 2, operations: { listVulnerabilities: { fields } } };
  expect((await folder.run({ profile })).warnings).toEqual([]);
  expect(folder.findings().map(({ severity }) => severity)).toEqual(["critical", "high", "low"]);
});

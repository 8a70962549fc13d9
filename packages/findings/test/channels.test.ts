import { writeFileSync } from "node:fs";
import { AdaptiveCard, SerializationContext, Versions } from "adaptivecards";
import { expect, test, vi } from "vitest";
import { postAlerts, readStatus } from "../src/index.ts";
import { setDay, vulnerability } from "./planted.ts";
import { cve, cves, exportFolder, fakeService, many, refusal, tracking } from "./service.ts";

const leak = { email: "a@example.com", password: "secret-1" };

/** `take` gives the messages since it was last called. */
function channel(options = {}) {
  const post = vi.fn(async () => {});
  const take = () => post.mock.calls.splice(0).map(([message]) => message.text ?? message);
  return { name: "https://chat.example/hook", minSeverity: "high", format: "slack", post, take, ...options };
}

async function alertsOf(folder, options) {
  const tracker = channel({ format: "json", ...options });
  await postAlerts(folder.out, tracker);
  return tracker
    .take()
    .flatMap(({ findings }) => findings.map(({ alert, dataset }) => `${alert} ${dataset}`));
}

test("a finding is due when it rises to a channel's threshold, and not when it rises above it or falls", async () => {
  const { folder, night } = await tracking({ cves: [cve(1, "LOW")] });
  const both = async () => [await alertsOf(folder), await alertsOf(folder, { minSeverity: "critical" })];
  expect(await both()).toEqual([[], []]);
  for (const [severity, wanted] of [
    ["HIGH", [["raised cves"], []]],
    ["CRITICAL", [[], ["raised cves"]]],
    ["HIGH", [[], []]],
  ]) {
    await night({ cves: [cve(1, severity)] });
    expect(await both()).toEqual(wanted);
  }
});

test("a job posts its own datasets only, and takes nothing from a job at another severity", async () => {
  const folder = exportFolder(fakeService({ credentials: [leak], cves: [cve(1, "HIGH")] }));
  const [chat, pager] = [channel(), channel({ minSeverity: "critical" })];
  chat.post.mockRejectedValueOnce(new Error("refused"));
  await folder.run({ datasets: ["credentials"], channel: chat });
  await folder.run({ datasets: ["cves"] });
  await folder.run({ channel: pager });
  chat.take();
  await folder.run({ datasets: ["credentials"], channel: chat });
  expect([chat.take(), pager.take()]).toEqual([[expect.stringMatching(/\(1 high\)\n.*credentials/)], []]);
});

test("a new channel starts with each dataset's latest run, and a dry run leaves that due", async () => {
  const { folder, night } = await tracking({ credentials: [leak], cves: [cve(1, "HIGH")] });
  await night({ cves: [cve(1, "HIGH"), cve(2, "HIGH")] });
  const due = ["new credentials", "new cves"];
  expect([await alertsOf(folder, { dryRun: true }), await alertsOf(folder), await alertsOf(folder)]).toEqual([
    due,
    due,
    [],
  ]);
  expect(await alertsOf(folder, { name: "another" })).toEqual(due);
});

test("JSON has every finding once, in batches, and carries on after the batch that failed", async () => {
  const { folder } = await tracking({
    cves: many(250, (number) => ({ ...cve(number, "HIGH"), note: number > 247 ? "x ".repeat(80_000) : "" })),
  });
  const tracker = channel({ format: "json" });
  tracker.post.mockResolvedValueOnce().mockRejectedValueOnce(new Error("refused"));
  expect(await postAlerts(folder.out, tracker)).toMatchObject({
    findings: 100,
    error: { message: "refused" },
  });
  const [first] = tracker.take();
  await postAlerts(folder.out, tracker);
  const batches = [first, ...tracker.take()];
  expect(batches.map(({ findings }) => findings.length)).toEqual([100, 100, 48, 1, 1]);
  expect(batches.flatMap(({ findings }) => findings)).toEqual(
    folder.findings().map((finding) => ({ ...finding, alert: "new" })),
  );
  expect(Object.keys(first)).toEqual(["version", "findings"]);
});

test("resolving all of a list warns, and is posted at any severity", async () => {
  const chat = channel({ minSeverity: "critical" });
  const { service, folder } = await tracking({ cves: cves(3) }, { options: { channel: chat } });
  service.lists = { cves: [] };
  await folder.run();
  expect(chat.take()).toEqual([]);
  expect((await folder.run()).warnings).toEqual([expect.stringContaining("every open finding")]);
  await folder.run();
  expect(chat.take()).toEqual([expect.stringMatching(/resolved at once \(3 findings\).*`cves account`/)]);
});

test("so is a list whose records all come to say that they are closed", async () => {
  const chat = channel();
  const ports = (state) => ({ ports: many(3, (id) => ({ id, host: "www.example.com", port: id, state })) });
  const { night } = await tracking(ports("open"), { options: { channel: chat } });
  await night(ports("filtered"));
  await night(ports("filtered"));
  expect(chat.take()).toEqual([expect.stringContaining("resolved at once (3 findings)")]);
});

test("a notice comes once, though a batch fails", async () => {
  const { folder, night } = await tracking({ ports: [{ host: "www.example.com", port: 22 }] });
  await night({ ports: [], cves: many(101, (number) => cve(number, "HIGH")) });
  await night({ ports: [] });
  const tracker = channel({ format: "json" });
  tracker.post.mockResolvedValueOnce().mockRejectedValueOnce(new Error("refused"));
  await postAlerts(folder.out, tracker);
  const [first] = tracker.take();
  await postAlerts(folder.out, tracker);
  expect([first, ...tracker.take()].flatMap(({ notices = [] }) => notices)).toHaveLength(1);
});

test("an export does not repeat what notify posted to its channel while it ran", async () => {
  const chat = channel();
  const service = fakeService({ cves: [cve(1, "HIGH")] });
  const folder = exportFolder(service, { channel: chat });
  chat.post.mockRejectedValueOnce(new Error("refused"));
  await folder.run();
  chat.take();
  service.intercept = async () => void (await postAlerts(folder.out, chat));
  await folder.run();
  expect(chat.take()).toHaveLength(1);
});

test("a group's channel gets a new domain's leak on a night when the groups cannot be read", async () => {
  const { service, folder, night } = await tracking({ credentials: [] });
  service.groups = () => refusal(500);
  service.domains.push({ id: 2, domain: "new.example", watchlistid: "a" });
  await night({ "credentials new.example": [{ email: "a@new.example" }] });
  expect(await alertsOf(folder, { groups: ["a"] })).toEqual(["new credentials"]);
});

test("a URL in the error of a post is not stored", async () => {
  const chat = channel();
  chat.post.mockRejectedValue(new Error(`POST ${chat.name} was refused`));
  const { folder } = await tracking({ cves: [cve(1, "HIGH")] }, { options: { channel: chat } });
  expect(readStatus(folder.out).problems).toEqual(["The last export failed: POST (the webhook) was refused"]);
});

test.each([
  ["--kev", () => ({ kevCatalogue: "<html>502</html>" })],
  ["--full-every", () => ({ fullEveryDays: 3 })],
  ["state.json", (folder) => writeFileSync(folder.path(".threat-intel/state.json"), "")],
])("a run that cannot start for its %s is posted, and fails the status", async (cause, spoil) => {
  const chat = channel();
  const { folder } = await tracking({ cves: [] }, { options: { channel: chat } });
  await expect(folder.run(spoil(folder))).rejects.toThrow(cause);
  const told = [expect.stringContaining(cause)];
  expect([chat.take(), readStatus(folder.out).problems]).toEqual([told, told]);
});

test("a failure is posted once a day, and the recovery only if that post was delivered", async () => {
  const chat = channel();
  const service = fakeService({ cves: [], ports: [] });
  const folder = exportFolder(service, { channel: chat, datasets: ["cves"] });
  const works = service.groups;
  async function night(day, groups, options) {
    setDay(day);
    service.groups = groups;
    await folder.run(options).catch(() => {});
    return chat.take();
  }
  const revoked = () => refusal(401);
  const failure = [expect.stringMatching(/export of cves failed.*401/)];

  chat.post.mockRejectedValueOnce(new Error("refused"));
  expect([await night("2026-03-01", revoked), await night("2026-03-01", works)]).toEqual([failure, []]);
  expect([await night("2026-03-01", revoked), await night("2026-03-01", revoked)]).toEqual([failure, []]);
  expect(await night("2026-03-02", revoked)).toEqual(failure);
  expect(await night("2026-03-02", works, { datasets: ["ports"] })).toEqual([]);
  expect([await night("2026-03-03", works), await night("2026-03-03", works)]).toEqual([
    ["Threat intelligence: the export of cves works again."],
    [],
  ]);

  writeFileSync(folder.path(".threat-intel/state.json"), "");
  expect([await night("2026-03-04", works), await night("2026-03-04", works)]).toEqual([
    [expect.stringContaining("damaged")],
    [],
  ]);
});

test("Microsoft's parser reads all of the Teams message as an Adaptive Card, in which a title is plain text", async () => {
  const flaws = many(12, (id) => ({
    ...vulnerability(id, "high"),
    template_name: "[a](https://b.test) **c**",
  }));
  const { folder } = await tracking({ vulnerabilities: flaws });
  const teams = channel({ format: "teams" });
  await postAlerts(folder.out, teams);
  const [
    {
      type,
      attachments: [{ contentType, content }],
    },
  ] = teams.take();
  expect([type, contentType]).toEqual(["message", "application/vnd.microsoft.card.adaptive"]);

  const [card, context] = [new AdaptiveCard(), new SerializationContext(Versions.v1_2)];
  card.parse(content, context);
  expect([context.eventCount, card.validateProperties().validationEvents]).toEqual([0, []]);
  // It drops whatever it does not know.
  expect(card.toJSON(context)).toMatchObject(content);
  expect(content.body[1].inlines[1]).toMatchObject({
    type: "TextRun",
    text: expect.stringContaining("[a](https[:]//b.test) **c**"),
  });
});

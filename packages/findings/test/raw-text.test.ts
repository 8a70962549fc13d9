import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createRedactor, createReport } from "../src/index.ts";
import { exportFolder, fakeService } from "./service.ts";

const WITHHELD = /^redacted:[\da-f]{16}$/;
const withNoteAs = (role) => ({
  version: 1,
  operations: { listCredentials: { fields: { note: { role } } } },
});

const RAW = [
  "bob:§",
  "bob|§|shop.example",
  "bob\t§",
  "bob%3A§",
  "u=bob;p=§",
  "https://shop.example/login:§",
  "URL: https://shop.example\r\nЛогин: bob\r\nПароль: §",
  "Name: password\nValue: §",
  '<Pass encoding="base64">§</Pass>',
  '{"u":"bob","p":"§"}',
  ".shop.example\tTRUE\t/\tFALSE\t1893456000\tsid\t§",
  "mysql --user bob --password § --quick",
];
const SUSPECT = [
  "Пароль: §",
  "bob,§",
  "https://shop.example bob §",
  "bob | §",
  "bob@example.com §",
  "the password is §",
  "sshpass -p § ssh",
];

test.each(RAW)("%j is withheld whole from a credential, whatever its role", (form) => {
  const record = { note: form.replace("§", "sunshine") };
  for (const source of ["credentials", "dataleaks.victim", undefined]) {
    expect(createRedactor({ profile: withNoteAs("none") }).redact(record, source).note).toMatch(WITHHELD);
  }
});

test("a document's raw text is withheld only if it mentions a login", () => {
  const texts = ["Minutes\nItem 1: budget", "bob@example.com\nsunshine", "run --api-key sunshine"];
  const withheld = expect.stringMatching(WITHHELD);
  expect(createRedactor().redact(texts, "documents")).toEqual([texts[0], withheld, withheld]);
});

test.each([
  ...SUSPECT.map((form) => form.replace("§", "sunshine")),
  "bob Hunter2!",
  "bob/hunter2",
  "bob 482913",
  "bob→sunshine",
  "bob@example.com----hunter2",
  "密码hunter2",
])("%j is withheld from a credential, unless its role is none", (note) => {
  expect(createRedactor().redact({ note }, "credentials").note).toMatch(WITHHELD);
  expect(createRedactor({ profile: withNoteAs("none") }).redact({ note }, "credentials")).toEqual({ note });
});

test.each([
  "Windows 11 Pro (10.0.22631) x64",
  "Intel(R) Core(TM) i7-9750H CPU @ 2.60GHz",
  "Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:121.0) Gecko/20100101 Firefox/121.0",
  "C:\\Program Files (x86)\\Tool 2\\run.exe",
  "/home/bob/.config/chromium",
  "Logs March2026 (1).zip",
  "Tue, 03 Mar 2026 10:12:00 GMT",
  "(UTC+03:00) Moscow, St. Petersburg",
  "2001:db8::1",
  "00:1a:2b:3c:4d:5e",
  "192.0.2.1:3389",
  "android://Zm9v-YmFy==@com.example.app/",
  "https://shop.example:8443/in?next=%2Fhome&lang=en#/start",
  "Bob Smith <bob@example.com>",
  "a@example.com;b@example.com",
  "CORP\\bob1990",
  "Google Password Manager",
  "Collection #1",
])("%j stays", (note) => expect(createRedactor().redact({ note }, "credentials")).toEqual({ note }));

test("a list may be a line that was split", () => {
  const rows = [
    ["bob@example.com", "hunter2!", "shop.example"],
    ["mysql", "-phunter2"],
    ["pass", "hunter2"],
  ];
  const tags = ["lockbit3", "stealer"];
  const redacted = createRedactor().redact({ rows, tags }, "credentials");
  expect(JSON.stringify(redacted)).toMatch(/^(?!.*hunter2).*bob@example.com.*shop.example.*lockbit3/);
});

test("each export names what it withholds, and a folder names unexplained text once", async () => {
  const credential = {
    email: "bob@example.com",
    password: "a",
    log: "bob:b",
    seen_on: "shop.example",
    nick: "bobby",
  };
  const service = fakeService({ credentials: [credential] });
  const folder = exportFolder(service);
  const withheld = expect.stringMatching(/withheld in: log\. .*--keep-field log/);
  expect((await folder.run()).warnings).toEqual([withheld, expect.stringContaining("as they came: nick.")]);
  expect((await folder.run()).warnings).toEqual([withheld]);
  credential.pet = "Rex";
  expect((await folder.run({ redactFields: ["log"] })).warnings.at(-1)).toContain("as they came: pet.");
});

test("a warning does not name a field whose name is a secret", () => {
  const redactor = createRedactor();
  redactor.redact({ "bob@example.com:hunter2": "a:b" }, "credentials");
  expect(JSON.stringify(redactor.warnings())).toMatch(/^(?!.*hunter2).*withheld/);
});

test("a password that is hidden at random is in no output", async () => {
  const letters = fc.string({ unit: fc.constantFrom(...'abXYé19!@#$%&*_-.:;|,/=\\"<'), maxLength: 6 });
  // Wherever it is cut or however it is escaped, its core would show.
  const password = fc.tuple(letters, letters).map(([start, end]) => `${start}Zq7Core${end}`);
  const filler = fc.constantFrom(
    "bob",
    "12345",
    "bob@example.com",
    "https://shop.example/in",
    "Пароль",
    "x y",
  );
  const separator = fc.constantFrom(":", "|", ";", "\t", "\n", "\r\n", "=", ": ", " | ", ",", " ", " -> ");
  const inText = fc
    .tuple(
      fc.array(fc.tuple(filler, separator), { minLength: 1, maxLength: 4 }),
      fc.option(fc.tuple(separator, filler)),
    )
    .map(
      ([before, after]) =>
        (secret) =>
          [...before.flat(), secret, ...(after ?? [])].join(""),
    );
  const name = fc.constantFrom("log", "login", "email", "url", "host", "source");
  const hiding = fc.oneof(
    fc.tuple(name, inText).map(([field, text]) => (secret) => ({ [field]: text(secret) })),
    fc
      .constantFrom(...RAW, ...SUSPECT)
      .map((form) => (secret) => ({ lines: [form.split("§").join(secret)] })),
    fc.tuple(fc.constantFrom("username", "url", "id"), filler).map(([field, text]) => (secret) => ({
      [field]: text + secret,
      pwd: secret,
    })),
    fc.constant((secret) => ({
      passwords: [{ username: secret, value: secret }],
      top_passwords: { [secret]: 2 },
    })),
  );
  const nesting = fc.constantFrom(
    (login) => login,
    (login) => ({ logins: [{ email: "al@example.com", password: "other" }, login] }),
    (login) => ({ machine: { browsers: [{ saved: login }] } }),
  );
  const credential = fc.tuple(password, hiding, nesting).map(([secret, hide, nest]) => nest(hide(secret)));
  const credentials = fc.sample(credential, { seed: 21, numRuns: 1000 });

  const folder = exportFolder(fakeService({ credentials }));
  const posts = [];
  const notify = { minSeverity: "info", post: async (message) => void posts.push(message) };
  const { warnings } = await folder.run({ formats: ["raw", "ecs", "ocsf"], csv: true, notify });
  expect(folder.findings().length).toBeGreaterThan(900);
  expect(folder.findings().filter((finding) => JSON.stringify(finding).includes("Zq7Core"))).toEqual([]);

  const files = readdirSync(folder.out, { recursive: true }).filter((path) =>
    /\.(ndjson|csv|sqlite)/.test(path),
  );
  const report = createReport(folder.out);
  expect([posts.length, files.length >= 5]).toEqual([1, true]);
  const outputs = [JSON.stringify([posts, warnings, report.data]), report.html()];
  for (const text of [...outputs, ...files.map((path) => readFileSync(join(folder.out, path), "latin1"))]) {
    expect(text.includes("Zq7Core")).toBe(false);
  }
});

import { tmpdir } from "node:os";
import { expect, test } from "vitest";
import { MEBIBYTE, readJsonFile, readSecretFile, readTextFile } from "../src/files.ts";
import { fileWith } from "./support.ts";

const options = { maxBytes: MEBIBYTE, label: "f" };
const read = (content, more = {}) => readTextFile(fileWith(content), { ...options, ...more });
const latin1 = (text) => Buffer.from(text, "latin1");
const utf16 = (text) => Buffer.from(text, "utf16le");
const sample = "Zoë Müller\n£5, ¿qué?\n";

test.each([
  ["UTF-8", sample],
  ["UTF-8 with two byte order marks", `\ufeff\ufeff${sample}`],
  ["UTF-16 LE", utf16(`\ufeff${sample}`)],
  ["UTF-16 BE", utf16(`\ufeff${sample}`).swap16()],
  ["UTF-16 LE with no mark", utf16(sample)],
  ["UTF-16 BE with no mark", utf16(sample).swap16()],
  ["Windows-1252", latin1(sample)],
  ["CRLF and Ctrl-Z", `${sample.replaceAll("\n", "\r\n")}\x1a`],
  ["CR", sample.replaceAll("\n", "\r")],
  ["CR CR LF", sample.replaceAll("\n", "\r\r\n")],
])("text in %s reads the same", async (_, content) => {
  expect(await read(content)).toBe(sample);
});

test("Windows-1252 is not read as Latin-1", async () => {
  expect(await read(latin1("O\x92Brien \x80"))).toBe("O’Brien €");
});

test("a row of dashes or bullets is no sign of another encoding", async () => {
  expect(await read(latin1("\x97\x97\x97\x97 4571 \x95\x95\x95\x95"))).toBe("———— 4571 ••••");
});

test("a long run of carriage returns is as many lines", async () => {
  expect(await read(`${"\r".repeat(1_000_000)}a`)).toHaveLength(1_000_001);
});

test.each([
  "50 cm³",
  "BMW\nMüller",
  "MZ-key",
  "OTTO",
  "\x1b[31mé\x1b[0m",
  "# coding: ascii\né",
  "",
  `${"a\n".repeat(2 ** 20)}Zoë\n`,
])("text that could mislead a detector reads the same in each encoding (%#)", async (text) => {
  for (const bytes of [text, latin1(text), utf16(`\ufeff${text}`)]) {
    expect((await read(bytes, { maxBytes: 8 * MEBIBYTE })) === text).toBe(true);
  }
});

test.each(["\xff\xfe\0\0a\0\0\0", "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"])("%j is not text", async (bytes) => {
  await expect(read(latin1(bytes))).rejects.toThrow("f is not text");
});

test.each([
  ["absent.txt", "Cannot read f: there is no such file"],
  [tmpdir(), "it is a folder"],
  ["/dev/zero", "f is over the limit of 1 MiB"],
])("%s cannot be read", async (path, cause) => {
  await expect(readTextFile(path, options)).rejects.toThrow(cause);
});

test.each([
  ["", "f is empty"],
  ['{\n  "a": hunter2\n}', "line 2, column 8"],
  ['{ "a": 1, }', "comma before the closing bracket"],
  ["{ // hunter2\n}", "Remove the comment"],
  ["{ “a”: 1 }", "straight double quotes"],
  ['{ "a": [1', "is not valid JSON"],
  ["[".repeat(100_000), "is not valid JSON"],
])("bad JSON is refused with its place, and is not quoted (%#)", async (content, cause) => {
  const error = await readJsonFile(fileWith(content), options).catch((error) => error);
  expect(error).toMatchObject({ name: "InputError", message: expect.stringContaining(cause) });
  expect(error.message).not.toContain("hunter2");
});

test("a secret is read without its line ending, and never repeated", async () => {
  expect(await readSecretFile(fileWith(utf16("\ufeffhunter2==\r\n")), "--key-file")).toBe("hunter2==");
  for (const path of ["hunter2", ...["\n", "hunter2\nb", '"hunter2"', "API_KEY=hunter2"].map(fileWith)]) {
    await expect(readSecretFile(path, "--key-file")).rejects.toThrow(/^(?!.*hunter2).*--key-file/);
  }
});

// Compiles or parses the manual's code blocks, which manual.e2e.test.ts runs. CONTRIBUTING.md says what each kind of fence means.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { fromRoot } from "../support/servers.ts";
import { manual, pages, read } from "./support/manual.ts";
import { anchors, localLinks } from "./support/markdown.ts";
import { linkedProject, typeErrors } from "./support/project.ts";
import { succeed } from "./support/shell.ts";
import { published } from "./support/workspace.ts";

const scripts = ["ts", "js", "ts compile", "js compile", "ts msw", "ts playwright"];
// pipeline.e2e.test.ts runs `after-edit`, on a copy with the page's edits made. tarballs.e2e.test.ts runs `js jest`.
const kinds = [
  ...scripts,
  "sh",
  "sh run",
  "yaml",
  "json",
  "csv",
  "text",
  "ts after-edit",
  "sh after-edit",
  "js jest",
];

test("every script compiles", async () => {
  const { path, remove } = linkedProject();
  onTestFinished(remove);
  const files = pages.flatMap(({ page, blocks }) =>
    blocks
      .filter(({ kind }) => scripts.includes(kind))
      .map(({ kind, line, code }) => [`${page.replaceAll("/", "-")}-line-${line}.${kind.slice(0, 2)}`, code]),
  );
  expect(await typeErrors(path, Object.fromEntries(files))).toBe("");
});

test("the README leads to every page of the manual", () => {
  expect(manual.filter((page) => !pages[0].text.includes(`(${page})`))).toEqual([]);
});

test.each(published)("the README of $name links only to what its tarball has", ({ folder, manifest }) => {
  const packed = ["README.md", "LICENSE", "package.json", ...manifest.files];
  const isPacked = (file) => packed.some((entry) => `${join(file)}/`.startsWith(`${entry}/`));
  const links = localLinks(read(`${folder}/README.md`));
  expect(links.filter(({ file }) => file && !isPacked(file))).toEqual([]);
});

describe.each(pages)("$page", ({ page, text, blocks }) => {
  const ofKind = (...wanted) => blocks.filter(({ kind }) => wanted.includes(kind));

  test("has a title, and only blocks of known kinds", () => {
    expect(text).toMatch(/^# /);
    expect(text.match(/^ *```/gm)?.length ?? 0).toBe(blocks.length * 2);
    expect(blocks.filter(({ kind }) => !kinds.includes(kind))).toEqual([]);
  });

  test("links to files and headings that exist", () => {
    const broken = localLinks(text).filter(({ file, anchor }) => {
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(fromRoot(target)) || (anchor && !anchors(read(target)).includes(anchor));
    });
    expect(broken).toEqual([]);
  });

  test.each(ofKind("yaml", "json", "sh"))("the $kind at line $line parses", async ({ kind, code }) => {
    if (kind === "json") JSON.parse(code);
    else if (kind === "sh") await succeed(fromRoot(""), ["bash", "-n", "-c", code]);
    else expect(parseAllDocuments(code).flatMap(({ errors }) => errors)).toEqual([]);
  });
});

test("every workflow uses actions that run on Node 24, as they do from version 6", () => {
  const text = [...pages.map(({ page }) => page), ".github/workflows/ci.yml"].map(read).join("\n");
  const versions = [...text.matchAll(/uses: actions\/[\w-]+@v(\d+)/g)].map(([, major]) => Number(major));
  expect(new Set(versions.map((major) => major >= 6))).toEqual(new Set([true]));
});

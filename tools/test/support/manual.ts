// The manual's pages, and a place to run their code blocks.
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { startMock } from "@threat-intel/mock";
import { onTestFinished } from "vitest";
import { fromRoot } from "../../support/servers.ts";
import { codeBlocks } from "./markdown.ts";
import { linkedProject, pointingAt } from "./project.ts";
import { succeed, userEnv } from "./shell.ts";
import { packages } from "./workspace.ts";

export const read = (page) => readFileSync(fromRoot(page), "utf8");

const docs = readdirSync(fromRoot("docs")).filter((name) => name.endsWith(".md"));
export const manual = ["CONTRIBUTING.md", "SECURITY.md", ...docs.map((name) => `docs/${name}`)];
const readmes = packages
  .map(({ folder }) => `${folder}/README.md`)
  .filter((page) => existsSync(fromRoot(page)));
export const pages = ["README.md", ...manual, ...readmes].map((page) => ({
  page,
  text: read(page),
  blocks: codeBlocks(read(page)),
}));

/** A folder with the examples, and a fresh mock. */
export async function setUp() {
  const { path, remove } = linkedProject();
  const mock = await startMock();
  onTestFinished(() => mock.close().then(remove));
  if (existsSync(fromRoot("examples")))
    cpSync(fromRoot("examples"), join(path, "examples"), { recursive: true });
  const env = { ...pointingAt(mock), PATH: join(path, "node_modules/.bin") + delimiter + userEnv.PATH };
  return {
    path,
    run: (...command) => succeed(path, command, env),
    aim: (code) => code.replaceAll("http://127.0.0.1:4010", mock.url),
  };
}

import { cpSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { binOf, cli, readJson, readLines, require, scratchFolder, startNode } from "../support.ts";
import { sample, sampleJson } from "./support.ts";

const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));

test("a program written against the release compiles and runs", async () => {
  const project = scratchFolder();
  const files = ["program.ts", "types.ts", "records.ts"];
  for (const name of [...files, "declarations"])
    cpSync(sample(name), join(project, name), { recursive: true });
  symlinkSync(fromHere("../../../node_modules"), join(project, "node_modules"));
  const compilerOptions = {
    strict: true,
    skipLibCheck: true,
    target: "es2023",
    module: "nodenext",
    types: ["node"],
  };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, include: ["*.ts"] }));
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  await cli(["profile", "types", sample("profile.json"), "--out", join(project, "profile.d.ts")]);

  const compiled = await startNode([require.resolve("typescript/bin/tsc"), "-p", project]).ended;
  expect(compiled.stdout).toBe("");
  const ran = await startNode([join(project, "program.js"), join(project, "findings")]).ended;
  expect(ran, ran.stderr).toMatchObject({ status: 0, stdout: "Done\n" });
});

test.for(["client/profile.schema.json", "findings/ecs-index-template.json", "findings/package.json"])(
  "@threat-intel/%s is exported",
  (subpath) => {
    expect(require(`@threat-intel/${subpath}`)).not.toEqual({});
  },
);

test.for([
  ["client", "createClient"],
  ["conformance", "runConformance"],
  ["findings", "exportFindings"],
  ["mock", "startMock"],
])("@threat-intel/%s loads by require", ([name, value]) => {
  expect(require(`@threat-intel/${name}`)[value]).toBeTypeOf("function");
});

test("a git install has the findings subpath", () => {
  expect(Object.keys(readJson(fromHere("../../../../package.json")).exports)).toContain("./findings");
});

function run(line: string) {
  const [command, ...args] = line.split(" ");
  return startNode([binOf(command.split("-")[2] ?? "cli", command), ...args]).ended;
}

test.for(Object.entries<string[]>(sampleJson("flags.json")))(
  "%s has its released flags and methods",
  async ([command, released]) => {
    const words = (await run(`${command} --help`)).stdout.split(/[^\w.-]+/);
    expect(released.filter((name) => !words.includes(name))).toEqual([]);
  },
);

test("--list has every released check id", async () => {
  const listed = (await run("threat-intel-conformance --list")).stdout.split(/\s+/);
  expect(readLines(sample("check-ids.txt")).filter((id) => !listed.includes(id))).toEqual([]);
});

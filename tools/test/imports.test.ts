// Who may import whom. docs/architecture.md gives the reasons.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { fromRoot } from "../support/servers.ts";
import { packages } from "./support/workspace.ts";

const arrows = {
  contract: [],
  types: ["contract"],
  model: ["contract"],
  text: [],
  "node-io": [],
  profiling: ["model", "text"],
  client: ["types", "model"],
  throttle: ["client", "model"],
  findings: ["client", "model", "profiling", "node-io", "text", "throttle"],
  cli: ["client", "conformance", "findings", "model", "profiling", "node-io", "text", "throttle"],
  mock: ["types", "model", "profiling", "node-io", "docs"],
  conformance: ["model", "profiling", "node-io", "text", "mock"],
  docs: ["contract", "model"],
};

/** What a package's code and build scripts import or resolve. Tests may use any package. */
function importsOf(folder) {
  const sources = readdirSync(fromRoot(folder))
    .filter((name) => !["node_modules", "dist", "test"].includes(name))
    .flatMap((name) =>
      ["src", "scripts"].includes(name)
        ? readdirSync(fromRoot(join(folder, name)), { recursive: true }).map((file) => join(name, file))
        : name,
    )
    .filter((file) => /\.[cm]?[jt]s$/.test(file));
  return sources.flatMap((source) => {
    const file = join(folder, source);
    const code = readFileSync(fromRoot(file), "utf8");
    // The first line of a statement, or a call: the docs hold samples whose text looks like an import.
    const pattern =
      /(?:^(?:import|export|\}).*?\bfrom |^import |\b(?:import|require|resolve|URL)\(\s*)"([^"]+)"/gm;
    return [...code.matchAll(pattern)].map(([statement, specifier]) => ({ file, specifier, statement }));
  });
}

const siblingsIn = (names) => names.flatMap((name) => /^@threat-intel\/([^/]+)/.exec(name)?.[1] ?? []);

test("every package has its arrows", () => {
  expect(packages.map(({ name }) => name).sort()).toEqual(Object.keys(arrows).sort());
});

test.each(packages)("$name imports only along the arrows", ({ name, folder, manifest }) => {
  const imports = importsOf(folder);
  expect(imports).not.toEqual([]);
  const isForbidden = (sibling) => !arrows[name].includes(sibling);
  expect(imports.filter(({ specifier }) => siblingsIn([specifier]).some(isForbidden))).toEqual([]);
  expect(
    siblingsIn(Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies })).filter(isForbidden),
  ).toEqual([]);

  const relative = imports.filter(({ specifier }) => /^\.(?!.*tsdown\.base)/.test(specifier));
  expect(
    relative.filter(({ file, specifier }) => !join(dirname(file), specifier, "/").startsWith(`${folder}/`)),
  ).toEqual([]);
});

test("the suite loads the mock on demand only, as an optional peer", () => {
  const uses = importsOf("packages/conformance").filter(
    ({ specifier }) => specifier === "@threat-intel/mock",
  );
  expect(uses.filter(({ statement }) => !/^(import type|\w+\()/.test(statement))).toEqual([]);
  const { manifest } = packages.find(({ name }) => name === "conformance");
  expect(manifest.peerDependenciesMeta["@threat-intel/mock"]).toEqual({ optional: true });
});

const allImports = packages.flatMap(({ folder }) => importsOf(folder));
const filesImporting = (pattern) => [
  ...new Set(allImports.filter(({ specifier }) => pattern.test(specifier)).map(({ file }) => file)),
];

test.each([
  ["Prism", /^@stoplight\//, "packages/mock/src/prism/"],
  ["the SQLite driver", /^libsql/, "packages/findings/src/store/"],
])("one file imports %s", (_, pattern, folder) => {
  expect(filesImporting(pattern)).toEqual([expect.stringContaining(folder)]);
});

test.each(["model", "profiling", "text"])("%s does no I/O", (name) => {
  const isPure = ({ statement }) => /\{ (isIP|isDeepStrictEqual) \}/.test(statement);
  const ofNode = importsOf(`packages/${name}/`).filter(
    ({ file, specifier }) => file.includes("/src/") && specifier.startsWith("node:"),
  );
  expect(ofNode.filter((found) => !isPure(found))).toEqual([]);
});

/**
 * An import as an arrow between two neighbours, each a file or a folder: src/a/b/c.ts to src/a/d.ts is src/a/b to
 * src/a/d.ts.
 */
function arrowOf({ file, specifier }) {
  const [from, to] = [file, join(dirname(file), specifier)].map((path) => path.split("/"));
  const depth = from.findIndex((name, index) => name !== to[index]) + 1;
  return { from: from.slice(0, depth).join("/"), to: to.slice(0, depth).join("/"), file, specifier };
}

/** The imports that lead out of a folder, or into one, and from which others lead back. Biome checks single files. */
function twoWayImports(imports) {
  const all = imports.filter(({ specifier }) => /^\..*\.ts$/.test(specifier)).map(arrowOf);
  function leadsBack({ from, to }) {
    const reached = new Set([to]);
    for (const place of reached) for (const arrow of all) if (arrow.from === place) reached.add(arrow.to);
    return reached.has(from);
  }
  return all.filter(leadsBack).map(({ file, specifier }) => `${file} imports ${specifier}`);
}

test.each(packages)("inside $name, imports between folders run one way", ({ folder }) => {
  expect(twoWayImports(importsOf(folder))).toEqual([]);
});

test("two folders that import each other are found, though no files do", () => {
  const there = { file: "src/a/one.ts", specifier: "../b/deep/two.ts" };
  const back = { file: "src/b/three.ts", specifier: "../a/four.ts" };
  expect(twoWayImports([there])).toEqual([]);
  expect(twoWayImports([there, back])).toHaveLength(2);
});

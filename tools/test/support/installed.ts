// What must hold in any folder where the toolkit is installed, however it got there.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { typeErrors } from "./project.ts";
import { succeed } from "./shell.ts";
import { operations, published } from "./workspace.ts";

/** `scope` comes before `/client` in an import, and `exec` before the name of a command. */
export function testInstalled(folder: string, scope: string, exec: string[]) {
  const firstCall = `
    const mock = await startMock();
    const ti = createClient({ baseUrl: mock.url, apiKey: mock.apiKey });
    const group = await ti.watchlists.groups.create({ name: "First" });
    const docs = await fetch(mock.url + "/docs");
    console.log(group.name, docs.status, (await docs.text()).includes("Redoc.init"), typeof runConformance);
    await mock.close();`;
  const names = { client: "createClient", mock: "startMock", conformance: "runConformance" };
  const imports = Object.entries(names).map(([path, name]) => `import { ${name} } from "${scope}/${path}";`);
  const requires = Object.entries(names).map(
    ([path, name]) => `const { ${name} } = require("${scope}/${path}");`,
  );

  test("the suite passes against the mock, on every operation", async () => {
    const printed = await succeed(folder, [...exec, "threat-intel-conformance", "--mock"]);
    expect(printed).toContain(`${operations.length} of ${operations.length} operations`);
  });

  test.each(published.flatMap(({ manifest }) => Object.keys(manifest.bin ?? {})))("%s runs", async (bin) => {
    expect(await succeed(folder, [...exec, bin, "--help"])).toContain(bin);
  });

  test.each([
    ["first.mjs", `${imports.join("")} import "${scope}/types"; ${firstCall}`],
    ["first.cjs", `${requires.join("")} require("${scope}/types"); (async () => { ${firstCall} })();`],
  ])("%s makes a call", async (file, code) => {
    writeFileSync(join(folder, file), code);
    expect(await succeed(folder, ["node", file])).toBe("First 200 true function\n");
  });

  test.each([
    { module: "nodenext", moduleResolution: "nodenext" },
    { module: "esnext", moduleResolution: "bundler" },
  ])("types resolve under $moduleResolution", async (options) => {
    const code = `${imports.join("")} import type { WatchlistGroup } from "${scope}/types"; ${firstCall}
      const typed: WatchlistGroup = group;
      // @ts-expect-error
      group.name satisfies number;
      // @ts-expect-error
      typed.id satisfies number;
      // @ts-expect-error
      mock.url satisfies number;
      // @ts-expect-error
      runConformance satisfies number;`;
    expect(await typeErrors(folder, { "first.mts": code }, { ...options, skipLibCheck: false })).toBe("");
  });
}

import Module from "node:module";
import { expect, onTestFinished, test, vi } from "vitest";
import { createReport } from "../src/index.ts";
import { tracking } from "./service.ts";

test("with no binary of the SQLite driver, the error names that and not the folder", async () => {
  const { folder } = await tracking({ cves: [] });
  const load = Module._load;
  const spy = vi.spyOn(Module, "_load").mockImplementation((name, ...rest) => {
    if (name === "libsql") throw new Error("Cannot find module '@libsql/freebsd-x64'\nRequire stack:");
    return load(name, ...rest);
  });
  onTestFinished(() => spy.mockRestore());

  const message = /^The SQLite driver, libsql, has no binary .*freebsd-x64'\)\. Install again .*\(x64\)\.$/;
  await expect(folder.run()).rejects.toThrow(message);
  expect(() => createReport(folder.out)).toThrow(message);
});

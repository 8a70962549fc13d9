import { join } from "node:path";
import ts from "typescript";
import { afterAll, expect, test } from "vitest";
import { linkedProject } from "./support/project.ts";

const project = linkedProject();
afterAll(project.remove);

const file = join(project.path, "typing.ts");
const lines = [
  'mock.addFault({ operation: "‸" });',
  'mock.setRecords("‸", []);',
  'createMock({ scenario: { faults: [{ operation: "‸" }] } });',
  "createMock({ scenario: { data: { records: { ‸ } } } });",
];
const opening = 'import { createMock } from "@threat-intel/mock";\nconst mock = await createMock();\n';

test.each(lines)("an editor offers operation ids in %s", (line) => {
  const code = opening + line;
  const readFile = (name) => (name === file ? code.replace("‸", "") : ts.sys.readFile(name));
  const editor = ts.createLanguageService({
    ...ts.sys,
    readFile,
    useCaseSensitiveFileNames: () => true,
    getCompilationSettings: () => ({ module: ts.ModuleKind.NodeNext, strict: true, types: [] }),
    getDefaultLibFileName: ts.getDefaultLibFilePath,
    getScriptFileNames: () => [file],
    getScriptSnapshot: (name) => ts.ScriptSnapshot.fromString(readFile(name) ?? ""),
    getScriptVersion: () => "1",
  });
  const { entries } = editor.getCompletionsAtPosition(file, code.indexOf("‸"), {});
  expect(entries.map(({ name }) => name)).toContain("listCves");
});

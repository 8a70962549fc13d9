// Asks TypeScript's language service about the built declarations, as an editor would.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";

const contract = JSON.parse(
  readFileSync(new URL("../../../openapi/generated/openapi.json", import.meta.url), "utf8"),
);
const file = fileURLToPath(new URL("example.ts", import.meta.url));
let source = "";
let version = 0;
const service = ts.createLanguageService({
  ...ts.sys,
  useCaseSensitiveFileNames: () => true,
  getCompilationSettings: () => ({
    strict: true,
    skipLibCheck: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2022,
    types: [],
  }),
  getDefaultLibFileName: ts.getDefaultLibFilePath,
  getScriptFileNames: () => [file],
  getScriptVersion: (name) => (name === file ? String(version) : "0"),
  getScriptSnapshot: (name) =>
    ts.ScriptSnapshot.fromString(name === file ? source : (ts.sys.readFile(name) ?? "")),
});

function errorsIn(code) {
  source = `import { createClient, QuotaError } from "../dist/index.js";\nconst ti = createClient({ fetch });\n${code}`;
  version++;
  return service
    .getSemanticDiagnostics(file)
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, " "));
}

test("right calls compile, and open objects take and give unknown fields", () => {
  const code = `
    const entry = await ti.watchlists.domains.create({ domain: "a", watchlistid: "g", note: 1 });
    const extra: unknown = entry.addedLater;
    const { count }: { count: number } = await ti.watchlists.domains.delete([entry.id]);
    for await (const card of ti.dataleaks.paymentCards({ bin: "1", fromDate: new Date() })) card.cardnumber?.trim();
    const total: number = (await ti.exposure.cves({}, { concurrency: 2 }).page()).paging.totalRecords;
    const link: string = (await ti.exposure.cve("a", { signal: AbortSignal.abort() })).link;
    await Promise.all([ti.health(), ti.health({}, {}), ti.ransomware.stats(), ti.ransomware.stats({ year: 1 })]);
    (await ti.raw.GET("/api/v1/watchlists")).data?.[0]?.entrepriseid.toFixed();
    const code = (error: QuotaError): "quota_domains_reached" | "quota_bins_reached" | "quota_keywords_reached" => error.code;`;
  expect(errorsIn(code)).toEqual([]);
});

test.each([
  ['ti.watchlists.domains.create({ domian: "a", watchlistid: "g" })', "'domain' is missing"],
  ["ti.watchlists.groups.create({ name: 1 })", "'number' is not assignable"],
  ["ti.exposure.cves({ pgae: 2 })", "'pgae' does not exist"],
  ["ti.dataleaks.paymentCards({})", "'bin' is missing"],
  ["ti.dataleaks.credentials()", "Expected 1-2 arguments"],
  ['ti.watchlists.keywords.update("1", { keyword: "a", watchlistid: "g" })', "'string' is not assignable"],
  ['ti.watchlists.keywords.delete(["1"])', "'string' is not assignable"],
  ["(await ti.exposure.cves()).data", "'data' does not exist"],
  ['(await ti.dataleaks.paymentCards({ bin: "1" }).toArray())[0].cardnumber.trim()', "possibly 'null'"],
])("%s does not compile", (code, message) => {
  expect(errorsIn(code)).toEqual([expect.stringContaining(message)]);
});

test("hovering over each method shows the contract's description", () => {
  const operations = Object.values(contract.paths).flatMap(Object.values);
  expect(errorsIn(operations.map((operation) => `ti.${operation["x-client-method"]};`).join("\n"))).toEqual(
    [],
  );
  for (const operation of operations) {
    const use = `ti.${operation["x-client-method"]};`;
    const hover = service.getQuickInfoAtPosition(file, source.indexOf(use) + use.length - 2);
    expect(ts.displayPartsToString(hover.documentation)).toContain(operation.description);
  }
});

import contract from "@threat-intel/contract/openapi.json";
import { contractModel } from "@threat-intel/model/contract";
import { expect, test } from "vitest";
import { createSearch } from "../src/browser/search.ts";
import { guideOf } from "../src/site/guide.ts";
import { searchTermsOf } from "../src/site/search-terms.ts";

const model = contractModel();
const { operations } = model;
const [, ...sections] = guideOf(model, contract).split(/^# /m);
const search = createSearch(
  [
    ...sections.map((description) => {
      const [name] = description.split("\n");
      return { id: `section/${name.replaceAll(" ", "-")}`, name, description };
    }),
    ...operations.map(({ id, summary, description }) => ({
      id,
      operationId: id,
      name: summary,
      description,
    })),
  ],
  searchTermsOf(model),
);
const idsFor = (query) => search(query).map(({ meta }) => meta);

test("every operation is the first result for each of its names", () => {
  for (const { id, method, path, clientMethod, summary } of operations) {
    const pasted = `curl -X ${method} "https://ti.example/gateway${path.replace("{id}", "Ab-12")}?page=2"`;
    for (const query of [id, `${method} ${path}`, pasted, clientMethod, `ti.${clientMethod}()`, summary]) {
      expect(idsFor(query)[0], query).toBe(id);
    }
  }
});

test.each([
  ["https://ti.example/api/v1/exposure/hosts/?domainId=1", "listHosts"],
  ["/api/v1/exposure/cves/CVE-2024-3094", "getCve"],
  ["$THREAT_INTEL_BASE_URL/api/v1/watchlists/grp-1", "updateWatchlistGroup"],
  ["watchlists/domain/7", "updateDomainEntry"],
  ["/watchlists/stats", "getWatchlistStats"],
  ["api key", "section/Authentication"],
  ["apiKey", "section/Authentication"],
  ["409 Conflict", "section/Quotas"],
  ["quota exceeded", "section/Quotas"],
  ["hasMore", "section/Paging"],
  ["add a domain", "createDomainEntry"],
  ["API keys", "section/Authentication"],
  ["bearer token", "section/Authentication"],
  ["base url", "section/Base-URL"],
  ["what is the base URL", "section/Base-URL"],
  ["how to install", "section/Install"],
  ["vulnerability", "listVulnerabilities"],
  ["HTTP 409", "section/Quotas"],
  ["status code 429", "section/Errors"],
  ["rate limits", "section/Errors"],
  ["error", "section/Errors"],
  ["domainId", "listHosts"],
  ["base_severity", "listCves"],
  ["quota_bins_reached", "createBinEntry"],
  ["delete domains", "deleteDomainEntries"],
])("the first result for %s is %s", (query, id) => {
  expect(idsFor(query)[0]).toBe(id);
});

test.each(["", "  ", "418", "nonsense", "cves keyword"])("%j finds nothing", (query) => {
  expect(idsFor(query)).toEqual([]);
});

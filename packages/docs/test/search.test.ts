import { contractModel } from "@threat-intel/model/contract";
import { expect, test } from "vitest";
import { createSearch } from "../src/browser/search.ts";
import { searchTermsOf } from "../src/site/search-terms.ts";

const { operations } = contractModel();
const search = createSearch(
  operations.map(({ id, summary, description }) => ({ id, operationId: id, name: summary, description })),
  Object.fromEntries(operations.map((operation) => [operation.id, searchTermsOf(operation)])),
);
const idsFor = (query) => search(query).map(({ meta }) => meta);

test("every operation is the first result for each of its names", () => {
  for (const { id, method, path, clientMethod, summary } of operations) {
    for (const query of [id, `${method} ${path}`, clientMethod, `ti.${clientMethod}()`, summary]) {
      expect(idsFor(query)[0], query).toBe(id);
    }
  }
});

test.each([
  ["https://ti.example/api/v1/exposure/hosts/?domainId=1", "listHosts"],
  ["domainId", "listHosts"],
  ["base_severity", "listCves"],
  ["quota_bins_reached", "createBinEntry"],
  ["delete domains", "deleteDomainEntries"],
])("the first result for %s is %s", (query, id) => {
  expect(idsFor(query)[0]).toBe(id);
});

test.each(["", "  ", "418", "cves nonsense"])("%j finds nothing", (query) => {
  expect(idsFor(query)).toEqual([]);
});

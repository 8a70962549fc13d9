// Whatever a valid profile says, the mock's records must be what it describes.
import { schemaOfFields, valueAt } from "@threat-intel/model";
import { Ajv } from "ajv";
import fc from "fast-check";
import { expect, test } from "vitest";
import { inProcess } from "./support.ts";

const LISTS = {
  listCredentials: "dataleaks/credentials?domain=example.com",
  listDocuments: "dataleaks/documents?domain=example.net",
  listHosts: "exposure/hosts?domainId=2",
  listPorts: "exposure/ports",
  listRansomGroups: "ransom/groups",
  listRansomVictims: "ransom/victims",
};
const ROLES =
  "account password secret url host ip port fileName victim victimSite ransomwareGroup device malware source date none".split(
    " ",
  );
const PATHS =
  "id email name size active ip created_at source.id source.url tags[] sites[].host counts.* é".split(" ");

const field = fc.record(
  {
    type: fc.subarray(["string", "integer", "number", "boolean", "null"], { minLength: 1, maxLength: 3 }),
    role: fc.constantFrom(...ROLES, "protocol", "country", "severity"),
    optional: fc.boolean(),
    volatile: fc.boolean(),
  },
  { requiredKeys: [] },
);
const identity = fc.record(
  { type: fc.constantFrom("string", "integer", "number"), role: fc.constantFrom(...ROLES) },
  { requiredKeys: [] },
);

test("records have the profile's types and a unique identity, on the first day and later", async () => {
  const ajv = new Ajv({ strict: false });
  const holds = fc.asyncProperty(
    fc.constantFrom(...Object.keys(LISTS)),
    fc.dictionary(fc.constantFrom(...PATHS), field, { maxKeys: 6 }),
    identity,
    async (id, others, key) => {
      const fields = { ...others, "meta.key": { ...key, identifies: true } };
      const profile = { version: 2, operations: { [id]: { fields } } };
      const mock = await inProcess({ records: 30, perDay: { new: 0, changed: 1, resolved: 0 } }, { profile });
      const validate = ajv.compile({ type: "array", items: schemaOfFields(fields) });
      const keysToday = async () => {
        const records = await mock.walk(LISTS[id]);
        expect(validate(records) || validate.errors).toBe(true);
        return [...new Set(records.map((record) => valueAt(record, "meta.key")))];
      };
      const first = await keysToday();
      await mock.advance();
      expect(first).toHaveLength(30);
      expect(await keysToday()).toEqual(first);
    },
  );
  await fc.assert(holds, { seed: 11, numRuns: 60 });
});

import { expect, test } from "vitest";
import { demandsIn } from "../src/entries/complaint.ts";

const needs = (field, ...choices) => ({ field, choices });

test.each([
  [{ error: "term is required" }, [needs("term")]],
  [{ error: "Missing required field: list_id" }, [needs("list_id")]],
  [{ error: "The asset_type field is required." }, [needs("asset_type")]],
  [{ error: '"type" must be one of [ip, cidr]' }, [needs("type", "ip", "cidr")]],
  [{ message: ["type must be one of the following values: ip"] }, [needs("type", "ip")]],
  [{ error: "active must be a boolean" }, [needs("active", true, false)]],
  [{ error: "term must be a string" }, [needs("term")]],
  [
    {
      message: `Request body must have required property 'address'. Request body property "a.b" must be "ip"`,
    },
    [needs("address"), needs("a.b", "ip")],
  ],
  [{ error: "Invalid", details: { term: ["This field is required."] } }, [needs("term")]],
  [{ detail: [{ loc: ["body", "term"], msg: "Field required" }] }, [needs("term")]],
  [{ issues: [{ path: ["type"], message: "Expected 'ip', received undefined" }] }, [needs("type", "ip")]],
  [{ error: "property watchlistid should not exist" }, []],
  [
    { message: "Value null at 'Name' failed to satisfy constraint: Member must not be null" },
    [needs("Name")],
  ],
  [{ error: "Invalid request body" }, []],
  [{ error: "Bad request" }, []],
])("reads what %j asks for", (refusal, demands) => {
  expect(demandsIn(refusal)).toEqual(demands);
});

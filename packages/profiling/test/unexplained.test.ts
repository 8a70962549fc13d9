import { expect, test } from "vitest";
import { isUnexplainedText } from "../src/fields/unexplained.ts";

test("text with no role is unexplained, and so is content that was never seen, but not an id", () => {
  const text = { type: "string" };
  const fields = {
    x1: { type: ["string", "null"] },
    onlyNull: {},
    extras: { type: "array" },
    session_id: text,
    "leak.note": text,
    leak: { type: "object" },
    "leak.sourceId": text,
    userid: text,
    size: { type: "integer" },
    email: { ...text, role: "account" },
  };
  const unexplained = Object.keys(fields).filter((path) => isUnexplainedText(path, fields));
  expect(unexplained).toEqual(["x1", "onlyNull", "extras", "session_id", "leak.note"]);
});

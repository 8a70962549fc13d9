// Writes the profile's JSON Schema from its types: once to publish, and once without prose, to check against.
import { mkdirSync, writeFileSync } from "node:fs";
import { createGenerator } from "ts-json-schema-generator";

const schemaWith = (jsDoc: "extended" | "none"): object => {
  const generator = createGenerator({
    path: "src/profile-format.ts",
    expose: "none",
    topRef: false,
    skipTypeCheck: true,
    sortProps: false,
    jsDoc,
  });
  const { definitions: _, ...schema } = generator.createSchema("Profile");
  return schema;
};

const write = (name: string, schema: object, replacer?: (key: string, value: unknown) => unknown): void =>
  writeFileSync(`src/generated/${name}`, `${JSON.stringify(schema, replacer, 2)}\n`);

/** The client carries the shape, and `checkShape` refuses unknown keys without being told to. */
const withoutUnread = (key: string, value: unknown): unknown =>
  key === "additionalProperties" && value === false ? undefined : value;

mkdirSync("src/generated", { recursive: true });
write("profile.schema.json", { title: "Threat intelligence server profile", ...schemaWith("extended") });
write("profile-shape.json", { ...schemaWith("none"), $schema: undefined }, withoutUnread);

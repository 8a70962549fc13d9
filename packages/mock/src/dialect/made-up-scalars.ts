// Numbers and texts that aim at a schema's rules. They may miss, so the caller validates them.
import { ownValue, type Schema } from "@threat-intel/model";
import RandExp from "randexp";
import { asFraction, pick, seededRandom } from "../random.ts";
import { WORDS } from "../records/words.ts";

const DATE = "2025-0[1-9]-1[0-9]";
const TIME = "1[0-9](:[0-5][0-9]){2}Z";
const HOST = "host-[0-9]{4}\\.example";

const FORMAT_PATTERNS: Record<string, string> = {
  date: DATE,
  time: TIME,
  "date-time": `${DATE}T${TIME}`,
  duration: "P[1-9]D",
  email: "user[0-9]{4}@example\\.com",
  hostname: HOST,
  ipv4: "192\\.0\\.2\\.[1-9][0-9]",
  ipv6: "2001:db8::[1-9a-f]{4}",
  uri: `https://${HOST}/`,
  uuid: "[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-8[0-9a-f]{3}-[0-9a-f]{12}",
};

export function madeUpText(schema: Schema, random: number): string {
  const { pattern = ownValue(FORMAT_PATTERNS, schema.format ?? ""), minLength = 0, maxLength } = schema;
  if (!pattern) return pick(WORDS, random).padEnd(minLength, "x").slice(0, maxLength);
  const draw = seededRandom(random, pattern);
  let draws = 0;
  const randInt = (from: number, to: number): number => from + (draw(draws++, 0) % (to - from + 1));
  return Object.assign(new RandExp(pattern), { randInt, max: Math.max(minLength, 8) }).gen();
}

export function madeUpNumber(schema: Schema, random: number): number {
  const highest = schema.maximum ?? schema.exclusiveMaximum;
  const from =
    schema.minimum ?? schema.exclusiveMinimum ?? (highest !== undefined && highest <= 0 ? highest - 100 : 0);
  const to = highest ?? from + 100;
  const step = schema.multipleOf ?? ([schema.type].flat().includes("integer") ? 1 : 0.001);
  const steps = Math.round((from + asFraction(random) * (to - from)) / step);
  return Number((steps * step).toPrecision(15));
}

// Values that belong to nobody, and by which the suite's own entries can be told from an account's.
import { randomInt } from "node:crypto";
import { entryKinds, watchlistOperation } from "../contract.ts";

const marker = "ti-conformance";

const markedForm = `${marker}-[0-9a-f]{8}-n\\d{5}`;
const [markedText, markedName] = [new RegExp(`\\b${markedForm}\\b`, "i"), new RegExp(`^${markedForm}$`, "i")];

export const isMarked = (text: string): boolean => markedText.test(text);
export const isOwnGroupName = (name: unknown): boolean => typeof name === "string" && markedName.test(name);

/** No bank's BIN starts with 0, and 203.0.113.0/24 is kept for documentation. Neither has room for the marker. */
export const isReservedNumber = (text: string): boolean =>
  /^(009\d{3}(\d\d)?|203\.0\.113\.2[0-4]\d)$/.test(text);

export const valueFieldOf = (kind: string): string => entryKinds[kind]?.valueField ?? "name";

/** A value of the same form as the contract's example for the kind, and like none that is taken. */
export function reservedValue(kind: string, run: string, taken: string[]): string {
  const example = String(watchlistOperation(kind, "create").exampleBody?.[valueFieldOf(kind)]);
  const digits = (count: number): string => String(randomInt(10 ** count)).padStart(count, "0");
  for (let attempt = 0; ; attempt++) {
    let value = `${marker}-${run}-n${digits(5)}`;
    if (/^\d+$/.test(example)) value = `009${digits(attempt < 50 ? 3 : 5)}`;
    else if (/^[\d.]+$/.test(example) && attempt < 50) value = `203.0.113.${randomInt(200, 250)}`;
    else if (/^\S+\.[a-z]+$/.test(example)) value += ".example.com";
    // Where there is room, it is not even the start of another: a BIN may cover a longer one.
    if (!taken.some((other) => (attempt < 50 ? other.startsWith(value) : other === value))) return value;
  }
}

import { type ParseArgsConfig, parseArgs } from "node:util";
import { Refusal } from "./problems.ts";

const CONNECTION_FLAGS = {
  "base-url": { type: "string" },
  "api-key": { type: "string" },
  "timeout-ms": { type: "string" },
  retries: { type: "string" },
} as const;

export type ConnectionFlags = Partial<Record<keyof typeof CONNECTION_FLAGS, string>>;
type Flags = NonNullable<ParseArgsConfig["options"]>;
type Parsed<Own extends Flags> = ReturnType<
  typeof parseArgs<{ options: Own & typeof CONNECTION_FLAGS; allowPositionals: true }>
>;

export function readFlags<const Own extends Flags>(args: string[], own: Own, mostWords: number): Parsed<Own> {
  let parsed: Parsed<Own>;
  try {
    parsed = parseArgs({ args, options: { ...own, ...CONNECTION_FLAGS }, allowPositionals: true });
  } catch (error) {
    throw new Refusal(`${(error as Error).message.split(/\.\s/)[0]}. See threat-intel --help.`);
  }
  // A stray word is not repeated: it may be a key.
  if (parsed.positionals.length > mostWords)
    throw new Refusal("There are too many arguments. See threat-intel --help.");
  // Most often an unset shell variable, which must not be taken for "the default".
  const empty = Object.entries(parsed.values).find(([, value]) => [value].flat().includes(""));
  if (empty) throw new Refusal(`--${empty[0]} is empty. Give it a value, or leave it out.`);
  return parsed;
}

export function wholeNumberFlag(name: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (!/^\d{1,9}$/.test(text)) throw new Refusal(`--${name} takes a whole number, such as 10.`);
  return Number(text);
}

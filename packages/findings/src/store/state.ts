// state.json: the folder's key, and the choices that it remembers. It is kept apart from the store, so that the
// store can be handed to someone who must not have the key.
import { randomBytes } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { damagedFile, laterVersion } from "../errors.ts";
import { replaceFile } from "../files/files.ts";
import { statePath } from "./layout.ts";
import { FORMAT_VERSION } from "./schema.ts";

export interface State {
  version: number;
  key: string;
  revealSecrets: boolean;
  redactFields: string[];
  ignoreFields: string[];
}

const isTextList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === "string");

function parse(text: string): Partial<State> {
  try {
    return Object(JSON.parse(text.trim()));
  } catch {
    // The syntax error is dropped: it may quote the key.
    return {};
  }
}

/** Undefined if the folder has none. */
export function readState(folder: string): State | undefined {
  const path = statePath(folder);
  if (!existsSync(path)) return undefined;
  const saved = parse(readFileSync(path, "utf8"));
  const { version = 0, key = "", revealSecrets, redactFields, ignoreFields = [] } = saved;
  if (version > FORMAT_VERSION) throw laterVersion(path, version);
  const isWhole =
    [1, 2, FORMAT_VERSION].includes(version) &&
    /^[\da-f]{64}$/.test(key) &&
    typeof revealSecrets === "boolean" &&
    isTextList(redactFields) &&
    isTextList(ignoreFields);
  if (!isWhole) throw damagedFile(path);
  return { version, key, revealSecrets, redactFields, ignoreFields };
}

export const newState = (revealSecrets: boolean): State => ({
  version: FORMAT_VERSION,
  key: randomBytes(32).toString("hex"),
  revealSecrets,
  redactFields: [],
  ignoreFields: [],
});

export function writeState(folder: string, state: State): void {
  replaceFile(statePath(folder), [`${JSON.stringify(state, null, 2)}\n`]);
}

// What the parts of a dialect's server pass to each other.
export type Json = Record<string, unknown>;

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  body: unknown;
}

export interface Exchange {
  method: string;
  url: URL;
  /** Of the request. */
  body: unknown;
  status: number;
  headers: Record<string, string>;
  text: string;
}

/** Answers a request for a page of these records. */
export type ListShape = (url: URL, records: Json[]) => Reply;

export const refusal = (status: number, error: string): Reply => ({ status, body: { error } });

/** `{ "a.b": 1 }` becomes `{ a: { b: 1 } }`. Undefined values are left out. */
export function nested(flat: Json): Json {
  const root: Json = {};
  for (const [path, value] of Object.entries(flat)) {
    if (value === undefined) continue;
    const names = path.split(".");
    let parent = root;
    for (const name of names.slice(0, -1)) {
      parent[name] ??= {};
      parent = parent[name] as Json;
    }
    parent[names.at(-1) as string] = value;
  }
  return root;
}

export function withQuery(url: URL, query: Record<string, string | number>): string {
  const copy = new URL(url);
  for (const [name, value] of Object.entries(query)) copy.searchParams.set(name, `${value}`);
  return copy.href;
}

/** A parameter that is absent or no number counts as `preset`. */
export function numberIn(url: URL, name: string, preset: number): number {
  const text = url.searchParams.get(name) ?? "";
  return /^\d+$/.test(text) ? Number(text) : preset;
}

export const cursorFor = (offset: number): string => Buffer.from(`position=${offset}`).toString("base64");

/** NaN for a cursor that this server did not give. */
export const offsetOf = (cursor: string | null): number =>
  cursor === null ? 0 : Number(/^position=(\d+)$/.exec(Buffer.from(cursor, "base64").toString())?.[1]);

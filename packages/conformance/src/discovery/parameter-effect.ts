// What a query parameter does to a list's first page.
import { areMostlyIn, type ListSource, recordsAt } from "./dialect-walk.ts";
import { withParams } from "./next-page.ts";

/** `shifted`: the same records, from the second on. */
export type Effect = "same" | "shifted" | "new" | "empty" | "refused";

export const allSetTo = (names: string[], value: string): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, value]));

export async function effectOf(list: ListSource, params: Record<string, string>): Promise<Effect> {
  const fingerprintsOf = async (request = list.request): Promise<string[] | undefined> =>
    recordsAt(await list.send(request), list.recordPath)?.map(list.fingerprint);
  const before = (await fingerprintsOf()) ?? [];
  const after = await fingerprintsOf(withParams(list.request, params));
  if (!after) return "refused";
  if (after.length === 0) return before.length === 0 ? "same" : "empty";
  if (after[0] === before[1] && !after.includes(before[0] ?? "")) return "shifted";
  return areMostlyIn(after, new Set(before)) ? "same" : "new";
}

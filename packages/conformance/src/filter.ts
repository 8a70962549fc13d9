import { confirmed, emptyList, fail, findingOf, listOf, skip, skipIfHindered, warn } from "./check.ts";
import { type Operation, watchlistOperation } from "./contract.ts";
import { describeAnswer, isSuccess } from "./exchange.ts";
import { asParameter, fieldOf } from "./json.ts";
import type { Session } from "./session.ts";

/** The parameter that restricts a list to a group, and the field that names an entry's group. */
export const groupField = "watchlistid";
const maxGroups = 4;

export const groupOf = (entry: unknown): string | undefined => asParameter(fieldOf(entry, groupField));

export async function listGroupIds(session: Session): Promise<string[]> {
  const groups = listOf(await session.send({ operation: watchlistOperation("group", "list") }));
  return groups.flatMap((group) => asParameter(fieldOf(group, "id")) ?? []);
}

/** An id of the same form as a real one, since a server may check the form first. */
function unknownGroupId(known: string[]): string {
  const like = known[0] ?? "0";
  const candidates = ["9", "8", "7"].map(
    (digit) => (like.length > 16 ? like.slice(0, -8) : like) + digit.repeat(8),
  );
  return candidates.find((id) => !known.includes(id)) ?? "none";
}

/** Most kinds' fields are not stated, so besides reading each entry's group it counts, which needs none. */
async function compare(
  session: Session,
  operation: Operation,
  all: unknown[],
  groups: string[],
): Promise<void> {
  if (all.length === 0) skip(emptyList);
  const isHolder = (id: string): number => Number(all.some((entry) => groupOf(entry) === id));
  const asked = groups.toSorted((a, b) => isHolder(b) - isHolder(a)).slice(0, maxGroups);
  const [stranger, ...answers] = await Promise.all([
    session.send({ operation, params: { [groupField]: unknownGroupId(groups) }, purpose: "unstated" }),
    ...asked.map((id) => session.send({ operation, params: { [groupField]: id } })),
  ]);

  let total = 0;
  for (const [index, answer] of answers.entries()) {
    skipIfHindered(answer);
    const own = all.filter((entry) => groupOf(entry) === asked[index]).length;
    // What an empty group gives is not shown.
    if (answer.status === 404 && own === 0) continue;
    if (!isSuccess(answer))
      fail(`a listed group must be accepted as ${groupField}; ${describeAnswer(answer)}`, answer);
    const entries = listOf(answer);
    const others = entries.filter((entry) => (groupOf(entry) ?? asked[index]) !== asked[index]).length;
    if (others > 0) fail(`${others} of the ${entries.length} entries belong to another group`, answer);
    if (entries.length < own)
      fail(`the group has ${own} entries; the filter gives ${entries.length}`, answer);
    total += entries.length;
    if (total > all.length)
      fail(`the groups' lists hold ${total} entries in all; the account has ${all.length}`, answer);
  }
  if (isSuccess(stranger) && Array.isArray(stranger.json) && stranger.json.length > 0) {
    // What an unknown id gives is not shown, so it counts only where no real group has shown the filter at work.
    const hasFiltered = answers.some(({ json }) => Array.isArray(json) && json.length < all.length);
    const report = hasFiltered ? warn : fail;
    report(`a group that does not exist has no entries; the filter gives ${stranger.json.length}`, stranger);
  }
}

export function judgeGroupFilter(
  session: Session,
  operation: Operation,
  findGroups: (isSecondRead: boolean) => Promise<string[]>,
): Promise<void> {
  const listAll = (): Promise<unknown[]> => session.send({ operation }).then(listOf);
  return confirmed(session, async (isSecondRead) => {
    const [all, groups] = await Promise.all([listAll(), findGroups(isSecondRead)]);
    const finding = await findingOf(() => compare(session, operation, all, groups));
    if (finding?.status === "failed" && isSecondRead && (await listAll()).length !== all.length) {
      warn(`${finding.message}, but the list kept changing while it was read`, finding.exchange);
    }
    if (finding) throw finding;
  });
}

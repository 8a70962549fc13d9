// Whether the walk met every record, and each only once.
import { identityOf, type ListWalk, pageRequest, type WalkedPage } from "../../discovery/walk.ts";
import { describeResponse, type Exchange, isSuccess, withoutRecords } from "../../http/exchange.ts";
import { EMPTY_LIST, skipIfBlocked } from "../../http/expect.ts";
import { fail, skip, WorstOutcome, warn } from "../../http/outcome.ts";
import type { Session } from "../../http/session.ts";
import { fieldOf, isInteger } from "../../json.ts";
import { countsPages, pageName } from "./rule.ts";

interface OutsidePage {
  exchange: Exchange;
  /** Undefined if `data` is not an array. */
  identities?: number[];
}

export function judgeOverlap({ pages, first, recordCount }: ListWalk): void {
  if (recordCount === 0) skip(EMPTY_LIST);
  if (pages.length < 2) skip("only one page was read");
  const idField = first.request.operation.success.statedRecord["x-record-id"];
  const firstSeenOn = new Map<number, WalkedPage>();
  const worst = new WorstOutcome();
  for (const page of pages) {
    const own = new Set(page.identities);
    const repeated = [...own].flatMap((identity) => firstSeenOn.get(identity) ?? []);
    for (const identity of own) firstSeenOn.set(identity, page);
    const [earlier] = repeated;
    if (!earlier) continue;
    const isWholePage = own.size > 1 && repeated.filter((each) => each === earlier).length === own.size;
    const seen = `${pageName(page)} repeats ${repeated.length} of the records of ${pageName(earlier)}`;
    worst.judge(() => {
      if (idField) fail(`${seen}, by ${idField}`, page.exchange);
      if (isWholePage && new Set(earlier.identities).size === own.size) fail(seen, page.exchange);
      warn(`${seen}, though with no stated id they may only look alike`, page.exchange);
    });
  }
  worst.throwUnlessPassed();
}

/** The page after the last, and the first page that the walk jumped over. */
function numbersOutside({ pages }: ListWalk): number[] {
  const asked = pages.flatMap((page) => page.asked ?? []);
  const last = asked.at(-1) ?? pages[0]?.paging.currentPage;
  // With a single page and no currentPage, the next is 2 or 1, depending on where pages count from.
  if (!isInteger(last)) return [2, 1];
  const jumpedFrom = [1, ...asked].find((number) => number < last && !asked.includes(number + 1));
  return jumpedFrom === undefined || asked.length === 0 ? [last + 1] : [last + 1, jumpedFrom + 1];
}

function readOutside(walk: ListWalk, session: Session): Promise<OutsidePage[]> {
  if (walk.end === "limit") skip("the list is longer than --max-pages");
  if (walk.end !== "last-page") skip("the walk reached no last page");
  const { request } = walk.first;
  const read = async (number: number): Promise<OutsidePage> => {
    const exchange = await session.send({ ...pageRequest(request, number), purpose: "aside" });
    const records = fieldOf(exchange.json, "data");
    return {
      exchange: withoutRecords(exchange),
      identities: Array.isArray(records)
        ? records.map((record) => identityOf(request.operation, record))
        : undefined,
    };
  };
  return session.once(walk, () => Promise.all(numbersOutside(walk).map(read)));
}

export async function judgeComplete(walk: ListWalk, session: Session): Promise<void> {
  for (const { exchange, identities = [] } of await readOutside(walk, session)) {
    const unmet = new Set(isSuccess(exchange) ? identities : []);
    for (const page of walk.pages) for (const identity of page.identities) unmet.delete(identity);
    if (unmet.size === 0) continue;
    const page = exchange.request.params?.page;
    fail(`the walk ended, yet page ${page} holds ${unmet.size} records that it never met`, exchange);
  }
}

/** Which status a page past the end gets is not shown. But with a 200, the envelope is the stated one. */
export async function judgeEmptyPage(walk: ListWalk, session: Session): Promise<void> {
  const served = (await readOutside(walk, session)).filter(({ exchange }) => exchange.status === 200);
  if (served.length === 0) skip("no page past the last was served");
  for (const { exchange, identities } of served) {
    if (!identities && exchange.body !== "too-large")
      fail("past the last page, the status is 200, so data must be an array; it is not", exchange);
  }
}

export async function judgePastTheEnd(walk: ListWalk, session: Session): Promise<void> {
  if (!countsPages(walk)) skip("nextPage does not count pages, so no number is known to be past the end");
  const [page] = await readOutside(walk, session);
  if (!page) return;
  const { exchange, identities } = page;
  skipIfBlocked(exchange);
  if (!isSuccess(exchange)) fail(`past the last page, ${describeResponse(exchange)}`, exchange);
  if (identities?.length !== 0) fail("past the last page, data is not an empty array", exchange);
}

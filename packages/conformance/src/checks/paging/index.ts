import { isDeepStrictEqual } from "node:util";
import { flatten, type Operation, type Schema } from "@threat-intel/model";
import { missingInput } from "../../discovery/inputs.ts";
import { readsOf } from "../../discovery/reads.ts";
import { identityOf, type ListWalk, walk } from "../../discovery/walk.ts";
import { bodyOf, confirmed } from "../../http/expect.ts";
import { judgeEach, outcomeOf, skip } from "../../http/outcome.ts";
import type { Session } from "../../http/session.ts";
import { recordsIn } from "../../json.ts";
import { type Check, check } from "../check.ts";
import { judgeComplete, judgeEmptyPage, judgeOverlap, judgePastTheEnd } from "./coverage.ts";
import { lonePageRule } from "./lone-page.ts";
import { judgeAdvance, judgeNextPage, judgeOwnNumber, judgePageParameter } from "./next-page.ts";
import { judgeCurrentPage, judgeFullPages, judgeLastPage, judgePageSize, judgeTotals } from "./numbers.ts";
import type { PagingRule } from "./rule.ts";

const RULES: Record<string, PagingRule> = {
  "next-page": {
    expected: "`nextPage` is null exactly when `hasMore` is false",
    isWithinOnePage: true,
    judge: judgeNextPage,
    judgeLonePage: judgeNextPage,
  },
  advances: {
    expected: "`nextPage` leads on to the end, never back",
    judge: judgeAdvance,
    judgeLonePage: judgeOwnNumber,
  },
  "page-parameter": { expected: "The page that `nextPage` names is served", judge: judgePageParameter },
  "page-size": {
    expected: "No page holds more records than `pageSize`",
    isWithinOnePage: true,
    judge: judgePageSize,
    judgeLonePage: judgePageSize,
  },
  "full-pages": {
    expected: "Every page but the last is full",
    isAssumed: true,
    isWithinOnePage: true,
    judge: judgeFullPages,
    judgeLonePage: judgeFullPages,
  },
  "no-overlap": { expected: "Pages neither repeat nor overlap", judge: judgeOverlap },
  totals: {
    expected: "`totalRecords` and `totalPages` agree with the walk",
    field: "totalRecords",
    judge: judgeTotals,
    judgeLonePage: judgeTotals,
  },
  "current-page": {
    expected: "`currentPage` agrees with the walk",
    field: "currentPage",
    judge: judgeCurrentPage,
  },
  complete: { expected: "A list that claims to end has no further records", judge: judgeComplete },
  "empty-page": { expected: "A page with no records still has an array as `data`", judge: judgeEmptyPage },
  "last-page": {
    expected: "The last page of a list has records",
    isAssumed: true,
    judge: judgeLastPage,
    judgeLonePage: judgeLastPage,
  },
  "past-the-end": { expected: "The page after the last is empty", isAssumed: true, judge: judgePastTheEnd },
};

const pagingFieldsOf = (schema: Schema): string[] => flatten(flatten(schema).properties.paging).required;

/** Records came or went between two walks. An unstable order is not a change: it is what makes pages overlap. */
function hasListChanged(earlier: ListWalk, later: ListWalk): boolean {
  const sizesOf = ({ pages }: ListWalk): unknown =>
    pages.map(({ identities, paging }) => [identities.length, paging.totalRecords]);
  if (!isDeepStrictEqual(sizesOf(earlier), sizesOf(later))) return true;
  const recordsOf = ({ pages }: ListWalk): Set<number> =>
    new Set(pages.flatMap(({ identities }) => [...identities]));
  const [before, after] = [recordsOf(earlier), recordsOf(later)];
  const inOldOrder = [...before].filter((identity) => after.has(identity));
  const inNewOrder = [...after].filter((identity) => before.has(identity));
  return inNewOrder.length < after.size && isDeepStrictEqual(inOldOrder, inNewOrder);
}

/** A newest-first list can grow so fast that two walks have little in common. Each read then has a new head. */
async function keepsGrowing(session: Session, earlier: ListWalk, later: ListWalk): Promise<boolean> {
  const { request } = later.first;
  const [head] = recordsIn(request.operation, (await session.send({ ...request, purpose: "aside" })).json);
  const isNewTo = (identity: number | undefined, ...read: ListWalk[]): boolean =>
    identity !== undefined &&
    read.every(({ pages }) => pages.every(({ identities }) => !identities.includes(identity)));
  return (
    head !== undefined &&
    isNewTo(later.pages[0]?.identities[0], earlier) &&
    isNewTo(identityOf(request.operation, head), earlier, later)
  );
}

function paged(list: ListWalk): ListWalk {
  bodyOf(list.first);
  return list.pages.length > 0 ? list : skip("the body is not in the paged envelope");
}

function judgeWalk(session: Session, first: ListWalk, { judge, isWithinOnePage }: PagingRule): unknown {
  if (isWithinOnePage) return judge(paged(first), session);
  return confirmed(session, async (isSecondRead) => {
    if (!isSecondRead) return judge(paged(first), session);
    const { request } = first.first;
    const second = paged(await session.once(request, () => walk(session, request)));
    const outcome = await outcomeOf(() => judge(second, session));
    if (!outcome) return;
    const isFailure = outcome.status === "failed";
    throw isFailure && (hasListChanged(first, second) || (await keepsGrowing(session, first, second)))
      ? outcome.doubted("but the list kept changing while it was read")
      : outcome;
  });
}

function pagingCheck(operation: Operation, name: string, rule: PagingRule): Check {
  const isStated = pagingFieldsOf(operation.success.statedSchema).includes(rule.field ?? "nextPage");
  return check(`paging/${name}`, operation, {
    expected: rule.expected,
    spec: "Part 2, Paging object",
    level: isStated && !rule.isAssumed ? "MUST" : "SHOULD",
    exchangeRule: lonePageRule(rule),
    run: async (session) =>
      judgeEach(await readsOf(session, operation), (read) =>
        read.origin === "example" ? skip(missingInput(operation)) : judgeWalk(session, read, rule),
      ),
  });
}

export function pagingChecks(operation: Operation): Check[] {
  if (operation.envelope !== "page") return [];
  const fields = pagingFieldsOf(operation.success.schema);
  return Object.entries(RULES)
    .filter(([, { field }]) => !field || fields.includes(field))
    .map(([name, rule]) => pagingCheck(operation, name, rule));
}

import { isDeepStrictEqual } from "node:util";
import { bodyOf, type Check, check, confirmed, findingOf, judgeEach, skip, warn } from "../check.ts";
import type { Operation } from "../contract.ts";
import { noInput, readingsOf } from "../readings.ts";
import { flatten, type Schema } from "../schema.ts";
import type { Session } from "../session.ts";
import { type Walk, walk } from "../walk.ts";
import { type PagingRule, rules } from "./paging-rules.ts";

const pagingFields = (schema: Schema): string[] => flatten(flatten(schema).properties?.paging).required ?? [];

const sizeOf = ({ pages }: Walk): unknown =>
  pages.map(({ records, paging }) => [records.length, paging.totalRecords]);

function judgeWalk(session: Session, walked: Walk, { judge, isWithinOnePage }: PagingRule): unknown {
  const paged = (each: Walk): Walk => {
    bodyOf(each.first);
    return each.pages.length > 0 ? each : skip("the body is not in the paged envelope");
  };
  if (isWithinOnePage) return judge(paged(walked), session);
  return confirmed(session, async (isSecondRead) => {
    if (!isSecondRead) return judge(paged(walked), session);
    const key = `again ${session.exchanges.indexOf(walked.first)}`;
    const again = paged(await session.once(key, () => walk(session, walked.first.call)));
    const finding = await findingOf(() => judge(again, session));
    if (finding?.status === "failed" && !isDeepStrictEqual(sizeOf(walked), sizeOf(again))) {
      warn(`${finding.message}, but the list kept changing while it was read`, finding.exchange);
    }
    if (finding) throw finding;
  });
}

export function pagingChecks(operation: Operation): Check[] {
  if (operation.envelope !== "page") return [];
  return Object.entries(rules)
    .filter(([, { field }]) => !field || pagingFields(operation.schema).includes(field))
    .map(([name, rule]) =>
      check(`paging/${name}`, operation, {
        expected: rule.expected,
        spec: "Part 2, Paging object",
        level:
          !rule.isAssumed && pagingFields(operation.statedSchema).includes(rule.field ?? "nextPage")
            ? "MUST"
            : "SHOULD",
        run: async (session) =>
          judgeEach(await readingsOf(session, operation), (reading) =>
            reading.origin === "example" ? skip(noInput(operation)) : judgeWalk(session, reading, rule),
          ),
      }),
    );
}

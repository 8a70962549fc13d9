// Whether the watchlists decide what may be queried.

import type { Model, Operation } from "@threat-intel/model";
import { Watchlist } from "../../discovery/watchlist.ts";
import type { Session } from "../../http/session.ts";
import { valueFormOf } from "../../writes/reserved.ts";
import { type Check, check } from "../check.ts";
import { judgeNearBins } from "./near-bins.ts";
import { type ScopedQuery, scopedQueryOf } from "./query.ts";
import { judgeEveryPage, judgeInside, judgeOtherSpellings, judgeOutside } from "./reads.ts";
import { judgeFollows, judgeFollowsUpdate, judgeNeighbor } from "./writes.ts";

type Judge = (session: Session, query: ScopedQuery) => Promise<void>;

export function scopeChecks(operation: Operation, model: Model): Check[] {
  const query = scopedQueryOf(operation);
  if (!query) return [];
  const { kind, isStated } = query;
  const reading = (name: string, expected: string, judge: Judge): Check =>
    check(`scope/${name}`, operation, {
      expected,
      spec: "Part 5, Authorization scope",
      level: isStated ? "MUST" : "SHOULD",
      run: (session) => judge(session, query),
    });
  const writing = (name: string, expected: string, judge: Judge): Check => ({
    ...reading(name, expected, judge),
    phase: "write",
    needs: ["allowWrites"],
  });

  const checks = [
    reading("outside", `A ${kind} that is on no watchlist gives 403`, judgeOutside),
    reading("inside", `A ${kind} that is on a watchlist is served`, judgeInside),
    writing("follows", `Adding a ${kind} opens its data, and removing it closes it`, judgeFollows),
  ];
  if (!isStated) return checks;
  checks.push(
    reading("every-page", `A ${kind} that is on no watchlist gives 403 on every page`, judgeEveryPage),
    reading(
      "other-spellings",
      `A ${kind} that is on no watchlist is refused however it is asked`,
      judgeOtherSpellings,
    ),
    writing(
      "follows-update",
      `Updating an entry opens the new ${kind} and closes the old one`,
      judgeFollowsUpdate,
    ),
  );
  if (valueFormOf(new Watchlist(model, kind).exampleValue) === "bin") {
    checks.push(
      reading("other-lengths", `A shorter or longer ${kind} opens no card outside the scope`, judgeNearBins),
      writing("neighbor", `Watching a ${kind} does not open the ones beside it`, judgeNeighbor),
    );
  }
  return checks;
}

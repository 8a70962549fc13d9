import type { Check } from "../check.ts";
import { operations } from "../contract.ts";
import { authChecks } from "./auth.ts";
import { errorChecks } from "./errors.ts";
import { pagingChecks } from "./paging.ts";
import { quotaChecks } from "./quota.ts";
import { recordChecks } from "./records.ts";
import { routeChecks } from "./route.ts";
import { schemaChecks } from "./schema.ts";
import { scopeChecks } from "./scope.ts";
import { writeChecks } from "./writes.ts";

const makers = [
  routeChecks,
  schemaChecks,
  recordChecks,
  pagingChecks,
  authChecks,
  errorChecks,
  scopeChecks,
  writeChecks,
  quotaChecks,
];

export const allChecks: Check[] = makers.flatMap((make) => operations.flatMap(make));

export const areaOf = ({ id }: { id: string }): string => id.split("/")[0] ?? "";

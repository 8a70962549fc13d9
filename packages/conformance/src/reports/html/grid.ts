// A table of operations against areas. On a narrow screen only the first column shows, so it has the status too.

import { groupBy } from "@threat-intel/model";
import { html, type Markup } from "@threat-intel/text/html";
import { areaOf } from "../../checks/check.ts";
import type { CheckResult, CheckStatus, ConformanceReport } from "../report.ts";
import { MARKS, withStatus } from "../wording.ts";

/** The worst result that says something. Skips count only if there is nothing else. */
const worstOf = (checks: CheckResult[], order: CheckStatus[]): CheckResult | undefined =>
  order.flatMap((status) => withStatus(checks, status))[0];

function cell(checks: CheckResult[]): Markup {
  const worst = worstOf(checks, ["failed", "warned", "skipped", "passed"]);
  if (!worst) return html`<td></td>`;
  const { status, id } = worst;
  const count = withStatus(checks, status).length;
  const share = count < checks.length ? `${count} of ${checks.length}` : `${count}`;
  const label = `${MARKS[status]} ${share}`;
  const title = checks.map((check) => `${check.status}: ${check.id}`).join("\n");
  const link = html`<a href="#${id}" aria-label="${share} ${status} in ${areaOf(worst)}">${label}</a>`;
  return html`<td class="${status}" title="${title}">${status === "failed" || status === "warned" ? link : label}</td>`;
}

function badge(checks: CheckResult[], isExercised: boolean): Markup {
  const { status = "skipped", id = "" } = worstOf(checks, ["failed", "warned", "passed"]) ?? {};
  if (status === "passed" && !isExercised) return html`<span class="status skipped">Not exercised</span>`;
  const label = `${MARKS[status]} ${status}`;
  if (status === "passed" || status === "skipped")
    return html`<span class="status ${status}">${label}</span>`;
  return html`<a class="status ${status}" href="#${id}">${label}</a>`;
}

export function grid({ checks: results, operations }: ConformanceReport): Markup {
  const checks = results.filter(({ operation }) => operation);
  const areas = [...new Set(checks.map(areaOf))];
  const rows = [...groupBy(checks, ({ operation }) => operation)].map(([operation, own]) => {
    const cells = areas.map((area) => cell(own.filter((check) => areaOf(check) === area)));
    const name = operation.split(/(?<=\w)(?=\/)/).map((part, index) => [index > 0 && html`<wbr>`, part]);
    return html`<tr><th scope="row"><div>${badge(own, !operations.notExercised?.includes(operation))}<span>${name}</span></div></th>${cells}</tr>`;
  });
  const head = ["Operation", ...areas].map((name) => html`<th scope="col">${name}</th>`);
  return html`<table><thead><tr>${head}</tr></thead><tbody>${rows}</tbody></table>`;
}

// The report as one page that loads nothing. What needs attention comes first.

import { groupBy } from "@threat-intel/model";
import { type Content, html, type Markup } from "@threat-intel/text/html";
import { type Cause, causesOf } from "../causes.ts";
import { type ChangeGroup, describeBaseline, groupChanges } from "../drift/wording.ts";
import { readinessLines } from "../readiness.ts";
import type { CheckResult, CheckStatus, ConformanceReport } from "../report.ts";
import {
  aftermathSections,
  describeOptions,
  describeRun,
  describeTotals,
  leftOutLines,
  MARKS,
  slowDownLines,
  toneOf,
  withStatus,
} from "../wording.ts";
import { grid } from "./grid.ts";
import { STYLE } from "./style.ts";

/** More would push the failures far down a phone's screen. */
const MAX_SHOWN = 5;

const section = (title: string, parts: Markup[]): Content =>
  parts.length > 0 && html`<section><h2>${title}</h2>${parts}</section>`;

const list = (items: Content[]): Markup => html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;

function foldedList(items: Content[]): Content {
  const rest = items.slice(MAX_SHOWN);
  const more =
    rest.length > 0 && html`<details><summary>${rest.length} more</summary>${list(rest)}</details>`;
  return [list(items.slice(0, MAX_SHOWN)), more];
}

const code = (text: string): Markup => html`<code>${text}</code>`;

const withCode = (text: string): Content =>
  text.split(/`(.+?)`/).map((part, index) => (index % 2 ? code(part) : part));

function definitions(facts: Record<string, string>): Markup {
  const rows = Object.entries(facts).filter(([, value]) => value);
  return html`<dl>${rows.map(([name, value]) => html`<dt>${name}</dt><dd>${withCode(value)}</dd>`)}</dl>`;
}

function changeCard({ title, tone, items }: ChangeGroup, cardIds: Set<string>): Markup {
  const lines = items.map(({ subject, detail, checkId = "" }) => {
    const name = cardIds.has(checkId) ? html`<a href="#${checkId}">${code(subject)}</a>` : code(subject);
    return html`${name} <span class="soft">${detail}</span>`;
  });
  return html`<div class="card ${tone}"><h3>${title} (${items.length})</h3>${foldedList(lines)}</div>`;
}

function changesSection({ changes, target }: ConformanceReport, causes: Cause[]): Content {
  if (!changes) return undefined;
  const cardIds = new Set(causes.flatMap(({ checks }) => checks.map(({ id }) => id)));
  const parts = groupChanges(changes).map((group) => changeCard(group, cardIds));
  if (parts.length === 0) parts.push(html`<p>Nothing has changed.</p>`);
  return section(`Changes since ${describeBaseline(changes, target)}`, parts);
}

function problemCard({ first, checks, operations, title }: Cause): Markup {
  const { id, status, level, expected, message, spec, curl } = first;
  const isShared = checks.length > 1;
  const facts = definitions({
    [isShared ? "Example" : "Operation"]: isShared ? `\`${id}\`` : first.operation,
    Expected: expected,
    Seen: message,
    Source: `${spec} (${status === "failed" ? level : "a warning, which does not fail the run"})`,
  });
  const anchors = checks.slice(1).map((check) => html`<span id="${check.id}"></span>`);
  return html`<article class="card ${status}" id="${id}">${anchors}<h3>${MARKS[status]} ${isShared ? title : code(title)}</h3>
${isShared && foldedList(operations.map(code))}${facts}${curl ? html`<pre>${curl}</pre>` : ""}</article>`;
}

function skipsCard([reason, checks]: [string, CheckResult[]]): Markup {
  const ids = list(checks.map(({ id }) => html`<code>${id}</code>`));
  return html`<details class="card skipped"><summary>${reason} (${checks.length})</summary>${ids}</details>`;
}

export function toHtml(report: ConformanceReport): string {
  const { checks } = report;
  const title = `Conformance of ${report.target}`;
  const causes = causesOf(report);
  const cards = (status: CheckStatus): Markup[] =>
    causes.filter(({ first }) => first.status === status).map(problemCard);
  const about = definitions({
    Started: describeRun(report),
    Options: describeOptions(report.options),
    "Left out": leftOutLines(report).join("; ") || "nothing",
    ...report.terms,
  });
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${{ source: STYLE }}</style>
<main>
<h1>${title}</h1>
<div class="soft">${describeRun(report)}. <a href="#about">Options and terms</a></div>
<p class="card ${toneOf(report)}"><strong>${report.verdict}</strong><br>${describeTotals(report)}</p>
${aftermathSections(report).map(([heading, items]) => html`<div class="card warned">${heading}${list(items)}</div>`)}
${slowDownLines(report.limitedRequests).map((line) => html`<p>${line}</p>`)}
${changesSection(report, causes)}
${section("Failures", cards("failed"))}
${section("Warnings", cards("warned"))}
${section(
  "Without a profile",
  readinessLines(report.readiness).map((line) => html`<p>${line}</p>`),
)}
${section("Operations", checks.length > 0 ? [grid(report)] : [])}
${section("Skipped", [...groupBy(withStatus(checks, "skipped"), ({ message }) => message)].map(skipsCard))}
<div id="about">${section("About this run", [about])}</div>
</main>
</html>
`.source;
}

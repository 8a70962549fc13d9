// The report as one page that loads nothing. What needs attention comes first.

import { groupBy } from "@threat-intel/model";
import { type Content, html, type Markup } from "@threat-intel/text/html";
import { type ChangeGroup, describeBaseline, groupChanges } from "../drift/wording.ts";
import { readinessLines } from "../readiness.ts";
import type { CheckResult, ConformanceReport } from "../report.ts";
import {
  describeOptions,
  describeRun,
  describeTotals,
  LEFTOVERS_HEADING,
  leftOutLines,
  MARKS,
  toneOf,
  withStatus,
} from "../wording.ts";
import { grid } from "./grid.ts";
import { STYLE } from "./style.ts";

/** More would push the failures far down a phone's screen. */
const MAX_CHANGES_SHOWN = 5;

const section = (title: string, parts: Markup[]): Content =>
  parts.length > 0 && html`<section><h2>${title}</h2>${parts}</section>`;

const list = (items: Content[]): Markup => html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;

const code = (text: string): Markup => html`<code>${text}</code>`;

const withCode = (text: string): Content =>
  text.split(/`(.+?)`/).map((part, index) => (index % 2 ? code(part) : part));

function definitions(facts: Record<string, string>): Markup {
  const rows = Object.entries(facts).filter(([, value]) => value);
  return html`<dl>${rows.map(([name, value]) => html`<dt>${name}</dt><dd>${withCode(value)}</dd>`)}</dl>`;
}

function changeCard({ title, tone, items }: ChangeGroup): Markup {
  const lines = items.map(({ subject, detail, isCheck }) => {
    const hasCard = isCheck && tone !== "passed";
    const name = hasCard ? html`<a href="#${subject}">${code(subject)}</a>` : code(subject);
    return html`${name} <span class="soft">${detail}</span>`;
  });
  const rest = lines.splice(MAX_CHANGES_SHOWN);
  const more =
    rest.length > 0 && html`<details><summary>${rest.length} more</summary>${list(rest)}</details>`;
  return html`<div class="card ${tone}"><h3>${title} (${items.length})</h3>${list(lines)}${more}</div>`;
}

function changesSection({ changes, target }: ConformanceReport): Content {
  if (!changes) return undefined;
  const parts = groupChanges(changes).map(changeCard);
  if (parts.length === 0) parts.push(html`<p>Nothing has changed.</p>`);
  if (changes.fieldsNotCompared)
    parts.push(html`<p>Fields were not compared: ${changes.fieldsNotCompared}.</p>`);
  return section(`Changes since ${describeBaseline(changes, target)}`, parts);
}

function problemCard({ id, status, level, operation, expected, message, spec, curl }: CheckResult): Markup {
  const facts = definitions({
    Operation: operation,
    Expected: expected,
    Seen: message,
    Source: `${spec} (${level})`,
  });
  return html`<article class="card ${status}" id="${id}"><h3>${MARKS[status]} <code>${id}</code></h3>
${facts}${curl ? html`<pre>${curl}</pre>` : ""}</article>`;
}

function skipsCard([reason, checks]: [string, CheckResult[]]): Markup {
  const ids = list(checks.map(({ id }) => html`<code>${id}</code>`));
  return html`<details class="card skipped"><summary>${reason} (${checks.length})</summary>${ids}</details>`;
}

export function toHtml(report: ConformanceReport): string {
  const { checks, leftovers } = report;
  const title = `Conformance of ${report.target}`;
  const leftoversCard = html`<div class="card warned">${LEFTOVERS_HEADING}${list(leftovers)}</div>`;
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
${leftovers.length > 0 ? leftoversCard : ""}
${changesSection(report)}
${section("Failures", withStatus(checks, "failed").map(problemCard))}
${section("Warnings", withStatus(checks, "warned").map(problemCard))}
${section(
  "Without a profile",
  readinessLines(report.readiness).map((line) => html`<p>${line}</p>`),
)}
${section("Operations", [grid(checks)])}
${section("Skipped", [...groupBy(withStatus(checks, "skipped"), ({ message }) => message)].map(skipsCard))}
<div id="about">${section("About this run", [about])}</div>
</main>
</html>
`.source;
}

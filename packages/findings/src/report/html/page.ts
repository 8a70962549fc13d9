// The report as one page: what needs action, then the numbers, then what is new and what was fixed.
import { counted, formatCount } from "@threat-intel/text/counts";
import type { Markup } from "@threat-intel/text/html";
import type { PageContent } from "../content.ts";
import { sum } from "../counts.ts";
import type { ReportData } from "../types.ts";
import { actionCards } from "./actions.ts";
import { historyChart, severityChart } from "./charts.ts";
import { html } from "./markup.ts";
import { STYLE } from "./style.ts";
import { datasetTable, findingTable, isStale } from "./tables.ts";
import { datasetLabel, dayAndTime, firstFew, fullDay } from "./words.ts";

interface Section {
  id: string;
  title: string;
  body: Markup;
}

function headline({ data, lists }: PageContent): string {
  const actions = sum(
    [data.reusedPasswords, data.exposedHosts, data.ransomwareMatches].map(({ length }) => length),
  );
  const { total } = lists.urgent;
  const urgent = `${counted(total, "open finding is", "open findings are")} critical or high.`;
  if (actions > 0) return `${counted(actions, "thing needs", "things need")} action first. ${urgent}`;
  if (total > 0) return urgent;
  const isComplete = data.gaps.length === 0 && !data.datasets.some((summary) => isStale(summary, data));
  return isComplete
    ? "Nothing urgent was found."
    : "Nothing urgent was found, but not everything was checked.";
}

function staleNotice(data: ReportData): Markup | false {
  const stale = data.datasets
    .filter((summary) => isStale(summary, data))
    .map(({ dataset }) => datasetLabel(dataset));
  return (
    stale.length > 0 &&
    html`<p class="gap"><strong>Some data may be out of date.</strong> Not read in full in the last two days:
      ${firstFew(stale, 4)}. See <a href="#coverage">Coverage</a>.</p>`
  );
}

function tiles({ data, lists }: PageContent): Markup {
  const figures = Object.entries({
    "Open now": sum(Object.values(data.counts.bySeverity)),
    "Critical or high": lists.urgent.total,
    "New or reopened": lists.appeared.total,
    Fixed: lists.fixed.total,
  });
  return html`<dl class="tiles">
    ${figures.map(([label, count]) => html`<div class="panel"><dt>${label}</dt><dd>${formatCount(count)}</dd></div>`)}</dl>`;
}

function sectionsOf(content: PageContent): Section[] {
  const { data, lists, history, firstDay } = content;
  const urgent = findingTable(lists.urgent, {
    date: "First seen",
    whenNone: "No open finding is critical or high.",
    flags: "--status open --min-severity high",
  });
  const appeared = findingTable(lists.appeared, {
    date: "Date",
    whenNone: "Nothing new is open.",
    flags: `--status open --since ${data.since}`,
  });
  const fixed = findingTable(lists.fixed, {
    date: "Gone since",
    whenNone: "Nothing was fixed in this period.",
    flags: `--status resolved --since ${data.since}`,
  });
  const firstRunNote =
    firstDay !== undefined &&
    firstDay >= data.since &&
    html`<p class="note">Tracking began on ${fullDay(firstDay)}, so all that was found then counts as new.</p>`;
  const charts = html`<div class="charts">${severityChart(data.counts.bySeverity)}${historyChart(history)}</div>`;
  return [
    {
      id: "action",
      title: "Needs action",
      body: html`${actionCards(content)}<h3>Critical and high findings</h3>${urgent}`,
    },
    { id: "open", title: "Open findings", body: html`${tiles(content)}${charts}` },
    { id: "new", title: "What is new", body: html`${firstRunNote}${appeared}` },
    { id: "fixed", title: "What was fixed", body: fixed },
    { id: "coverage", title: "Coverage", body: datasetTable(data) },
  ];
}

export function reportPage(content: PageContent): string {
  const { data } = content;
  const period = `${fullDay(data.since)} to ${fullDay(data.generatedAt)}`;
  const sections = sectionsOf(content);
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Threat intelligence report, ${period}</title>
<style>${STYLE}</style>
</head>
<body>
<header>
  <h1>Threat intelligence report</h1>
  <p class="period">${period}</p>
  <p class="headline">${headline(content)}</p>
  <nav aria-label="Sections">${sections.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}</nav>
</header>
<main>
${staleNotice(data)}
${sections.map(({ id, title, body }) => html`<section id="${id}"><h2>${title}</h2>${body}</section>`)}
</main>
<footer>Made by threat-intel on ${dayAndTime(data.generatedAt)}. It names accounts and hosts, so share it with care.</footer>
</body>
</html>
`.source;
}

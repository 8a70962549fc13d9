// The page's sections: what needs action, what is new, worse and closed, and then the numbers.
import { countOrUnknown, formatCount } from "@threat-intel/text/counts";
import type { Content, Markup } from "@threat-intel/text/html";
import type { PageContent } from "../content.ts";
import { sum } from "../counts.ts";
import { actionCards } from "./actions.ts";
import { historyChart, severityChart } from "./charts.ts";
import { commandLine } from "./fold.ts";
import { html } from "./markup.ts";
import { datasetTable, findingTable, type TableSettings } from "./tables.ts";
import { fullDay } from "./words.ts";

export interface Section {
  id: string;
  title: string;
  body: Content;
}

/** The most entries of each card, and of each table. */
export interface Room {
  cards: number;
  tables: number;
}

const listAll = (findings: string): string => `To list the ${findings}`;

function urgent({ lists }: PageContent, settings: TableSettings): Markup {
  const name = "Critical and high findings";
  return html`<h3>${name}</h3>${findingTable(settings, {
    ...lists.urgent,
    name,
    date: "First seen",
    whenNone: "No critical or high finding needs action.",
    footer: commandLine(lists.urgent, listAll),
  })}`;
}

function appeared({ data, lists, firstDay }: PageContent, settings: TableSettings): Content {
  const isFirstPeriod = firstDay !== undefined && firstDay >= data.since;
  return [
    isFirstPeriod &&
      html`<p class="note">Tracking began on ${fullDay(firstDay)}, so all that was found then counts as new.</p>`,
    findingTable(settings, {
      ...lists.appeared,
      name: "New findings",
      date: "Date",
      whenNone: "Nothing new needs action.",
      footer: commandLine(lists.appeared, listAll),
    }),
  ];
}

const worse = ({ lists }: PageContent, settings: TableSettings): Markup =>
  findingTable(settings, {
    ...lists.worse,
    name: "Findings that got worse",
    date: "Changed",
    whenNone: "Nothing that needs action got more severe or gained a tag.",
    footer: commandLine(lists.changed, (findings) => `${listAll(findings)} that changed in any way`),
  });

function closed({ lists }: PageContent, settings: TableSettings): Markup {
  const resolved = findingTable(settings, {
    ...lists.resolved,
    name: "Resolved findings",
    date: "Resolved",
    whenNone: "Nothing was resolved in this period.",
    footer: commandLine(lists.resolved, listAll),
  });
  // Marks are the folder's own, so no export is needed to know them.
  const marked = findingTable(
    { ...settings, isCovered: true },
    {
      ...lists.marked,
      name: "Marked findings",
      date: "Marked",
      whenNone: "Nothing was marked in this period.",
      footer: lists.byMark.map((listing) =>
        commandLine(
          listing,
          (findings) => `${listAll(findings)} now marked ${listing.triage}, of any period`,
        ),
      ),
    },
  );
  return html`<h3>Resolved at the service</h3>${resolved}<h3>Marked by your team</h3>${marked}`;
}

function numbers({ data: { counts }, lists, history }: PageContent, { isCovered }: TableSettings): Markup {
  const { newOrReopened, worse, resolved, marked } = counts.findings;
  const figures = Object.entries({
    "Open now": countOrUnknown(sum(Object.values(counts.bySeverity)), isCovered),
    "New or reopened": countOrUnknown(newOrReopened, isCovered),
    "Got worse": countOrUnknown(worse, isCovered),
    Resolved: countOrUnknown(resolved, isCovered),
    Marked: formatCount(marked),
  });
  const allMarked = sum(lists.byMark.map(({ count }) => count));
  return html`<dl class="tiles">${figures.map(([label, count]) => html`<div class="panel"><dt>${label}</dt><dd>${count}</dd></div>`)}</dl>
    ${allMarked > 0 && html`<p class="note">A marked finding is still open, so “Open now” and the charts include ${formatCount(allMarked)} with a mark.</p>`}
    <div class="charts">${severityChart(counts.bySeverity, isCovered)}${historyChart(history)}</div>`;
}

export function sectionsOf(content: PageContent, room: Room): Section[] {
  const settings = { held: room.tables, isCovered: content.data.warnings.length === 0 };
  return [
    {
      id: "action",
      title: "Needs action",
      body: [actionCards(content, room.cards), urgent(content, settings)],
    },
    { id: "new", title: "What is new", body: appeared(content, settings) },
    { id: "worse", title: "What got worse", body: worse(content, settings) },
    { id: "fixed", title: "What was closed", body: closed(content, settings) },
    { id: "open", title: "Findings in numbers", body: numbers(content, settings) },
    { id: "coverage", title: "Coverage", body: datasetTable(content.data) },
  ];
}

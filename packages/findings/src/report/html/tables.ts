// The page's tables. On a phone each row becomes a block, so the cells carry their own labels.
import { formatCount } from "@threat-intel/text/counts";
import type { Markup } from "@threat-intel/text/html";
import type { FindingList, ListedFinding } from "../lists.ts";
import type { DatasetCounts, ReportData } from "../types.ts";
import { html } from "./markup.ts";
import { datasetLabel, dayAndTime, fullDay, severityBadge } from "./words.ts";

/** A nightly job that has missed two nights. */
const STALE_AFTER_MS = 48 * 3_600_000;

export const isStale = ({ readInFullAt }: DatasetCounts, { generatedAt }: ReportData): boolean =>
  readInFullAt === null || Date.parse(generatedAt) - Date.parse(readInFullAt) > STALE_AFTER_MS;

const findingRow = ({ severity, title, dataset, time, isReopened }: ListedFinding): Markup => html`<tr>
  <td>${severityBadge(severity)}</td>
  <td class="title"><bdi>${title}</bdi>${isReopened === 1 && html` <span class="tag">Reopened</span>`}</td>
  <td class="aside">${datasetLabel(dataset)}</td>
  <td class="aside">${fullDay(time)}</td></tr>`;

export interface FindingTableWords {
  /** The heading of the last column. */
  date: string;
  whenNone: string;
  /** The flags of `threat-intel findings` that list the rest. */
  flags: string;
}

export function findingTable({ listed, total }: FindingList, words: FindingTableWords): Markup {
  if (total === 0) return html`<p class="panel empty">${words.whenNone}</p>`;
  const more = total - listed.length;
  const headings = ["Severity", "Finding", "Dataset", words.date];
  return html`<div class="panel"><table class="findings">
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${listed.map(findingRow)}</tbody></table>
    ${more > 0 && html`<p class="note">And ${formatCount(more)} more. To list them: <code>threat-intel findings DIR ${words.flags}</code></p>`}
  </div>`;
}

function datasetRow(summary: DatasetCounts, data: ReportData): Markup {
  const { dataset, open, events, readInFullAt } = summary;
  const counts = Object.entries({ Open: open, New: events.new, Fixed: events.resolved });
  return html`<tr><th scope="row">${datasetLabel(dataset)}</th>
    ${counts.map(([label, count]) => html`<td class="number" data-label="${label}">${formatCount(count)}</td>`)}
    <td class="read" data-label="Last read in full">${readInFullAt ? dayAndTime(readInFullAt) : "Never"}
      ${isStale(summary, data) && html`<span class="tag">Out of date</span>`}</td></tr>`;
}

export const datasetTable = (data: ReportData): Markup => html`<div class="panel"><table class="datasets">
  <thead><tr><th scope="col">Dataset</th>
    ${["Open", "New", "Fixed"].map((heading) => html`<th scope="col" class="number">${heading}</th>`)}
    <th scope="col" class="read">Last read in full</th></tr></thead>
  <tbody>${data.datasets.map((summary) => datasetRow(summary, data))}</tbody></table>
  <p class="note">These count every event in the period, so a fix is counted even if the finding came back.</p></div>`;

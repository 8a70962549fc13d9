// The page's tables. On a phone each row becomes a block, so the cells carry their own labels.
import { countOrUnknown } from "@threat-intel/text/counts";
import type { Content, Markup } from "@threat-intel/text/html";
import type { FindingList, ListedFinding } from "../lists.ts";
import type { DatasetCounts, ReportData } from "../types.ts";
import { folded } from "./fold.ts";
import { html } from "./markup.ts";
import { capitalized, datasetLabel, dayAndTime, fullDay, severityBadge, tagBadges } from "./words.ts";

const MAX_SHOWN = 10;
/** Enough for `show` and `mark` to tell a finding from a million others. */
const ID_LENGTH = 8;

const findingRow = ({ id, severity, tags, title, time, remark }: ListedFinding): Markup =>
  html`<tr><td>${severityBadge(severity)}<td><bdi>${title}</bdi>${tagBadges(tags)}${remark !== null && html` <span class="remark">${capitalized(remark)}</span>`}<td>${id.slice(0, ID_LENGTH)}<td>${fullDay(time)}</tr>`;

export interface FindingTable extends FindingList {
  name: string;
  /** The heading of the last column. */
  date: string;
  whenNone: string;
  footer: Content;
}

export interface TableSettings {
  /** The most rows that a table holds. */
  held: number;
  isCovered: boolean;
}

export function findingTable({ held, isCovered }: TableSettings, table: FindingTable): Markup {
  const { name, listed, count, footer } = table;
  if (count === 0) {
    return isCovered
      ? html`<p class="panel empty">${table.whenNone}</p>`
      : html`<p class="gap">Not known, since not everything was read. See <a href="#coverage">Coverage</a>.</p>`;
  }
  const headings = ["Severity", "Finding", "Id", table.date].map(
    (text) => html`<th scope="col">${text}</th>`,
  );
  const render = (rows: ListedFinding[]): Markup =>
    html`<table class="findings"><thead><tr>${headings}</tr></thead><tbody>${rows.map(findingRow)}</tbody></table>`;
  return html`<div class="panel">${folded({ name, entries: listed, count, shown: MAX_SHOWN, held, render })}${footer}</div>`;
}

const COUNT_HEADINGS = ["Open findings", "New events", "Resolved events"];

function datasetRow({ dataset, open, events, readInFullAt, gap }: DatasetCounts): Markup {
  const counts = [open, events.new, events.resolved].map(
    (count, index) =>
      html`<td class="number" data-label="${COUNT_HEADINGS[index]}">${countOrUnknown(count, !gap)}</td>`,
  );
  return html`<tr><th scope="row">${datasetLabel(dataset)}</th>${counts}
    <td class="read" data-label="Last read in full">${readInFullAt ? dayAndTime(readInFullAt) : "Never"}
      ${gap !== null && html`<p class="gap">${gap.message}</p>`}</td></tr>`;
}

export const datasetTable = ({
  datasets,
}: ReportData): Markup => html`<div class="panel"><table class="datasets">
  <thead><tr><th scope="col">Dataset</th>
    ${COUNT_HEADINGS.map((heading) => html`<th scope="col" class="number">${heading}</th>`)}
    <th scope="col" class="read">Last read in full</th></tr></thead>
  <tbody>${datasets.map(datasetRow)}</tbody></table>
  <p class="note">Events count all that happened in the period, so a finding that was resolved twice counts twice.
    A dataset that is not listed has never been exported into this folder.</p></div>`;

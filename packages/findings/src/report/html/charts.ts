// The charts are plain elements, so that their text keeps its size on a phone and can be read aloud.
import { countOrUnknown, formatCount } from "@threat-intel/text/counts";
import type { Markup } from "@threat-intel/text/html";
import { SEVERITIES, type Severity } from "../../finding.ts";
import { sum } from "../counts.ts";
import type { OpenOnDay } from "../history.ts";
import { html } from "./markup.ts";
import { fullDay, severityLabel, shortDay } from "./words.ts";

const percent = (part: number, whole: number): string => `${((100 * part) / Math.max(1, whole)).toFixed(2)}%`;

/** A longer number would not fit over its column on a phone. */
const MAX_IN_FULL = 99_999;

const columnLabel = (count: number): string =>
  count > MAX_IN_FULL
    ? count.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 4 })
    : formatCount(count);

export function severityChart(open: Record<Severity, number>, isCovered: boolean): Markup {
  const most = Math.max(...Object.values(open));
  const rows = SEVERITIES.map(
    (severity) => html`<tr>
      <th scope="row"><span class="swatch ${severity}"></span>${severityLabel(severity)}</th>
      <td class="number">${countOrUnknown(open[severity], isCovered)}</td>
      <td>${open[severity] > 0 && html`<div class="bar ${severity}" style="width:${percent(open[severity], most)}"></div>`}</td>
    </tr>`,
  );
  return html`<div class="panel"><h3 id="by-severity">Open, by severity</h3>
    <table class="bars" aria-labelledby="by-severity">${rows}</table></div>`;
}

const totalOn = ({ open }: OpenOnDay): number => sum(Object.values(open ?? {}));

function column(point: OpenOnDay, most: number): Markup {
  const { day, open, isPartial } = point;
  const segments = SEVERITIES.map((severity) =>
    open?.[severity] ? html`<div class="${severity}" style="flex-grow:${open[severity]}"></div>` : undefined,
  );
  return html`<div class="column${isPartial && " partial"}">
    <span class="total">${open ? `${columnLabel(totalOn(point))}${isPartial ? "*" : ""}` : "?"}</span>
    <div class="plot">${open ? html`<div class="stack" style="height:${percent(totalOn(point), most)}">${segments}</div>` : html`<div class="stack unread"></div>`}</div>
    <span class="day">${shortDay(day)}</span></div>`;
}

function historyTable(history: OpenOnDay[]): Markup {
  const rows = history.map(
    ({ day, open, isPartial }) =>
      html`<tr><th scope="row">${fullDay(day)}${isPartial && "*"}</th>
        ${open ? SEVERITIES.map((severity) => html`<td class="number">${formatCount(open[severity])}</td>`) : html`<td colspan="${SEVERITIES.length}">Unknown: no export</td>`}</tr>`,
  );
  return html`<details class="figures"><summary>Show the numbers</summary>
    <div class="scrolls" tabindex="0" role="group" aria-label="Open findings by day"><table>
      <thead><tr><th scope="col">Day</th>
        ${SEVERITIES.map((severity) => html`<th scope="col" class="number">${severityLabel(severity)}</th>`)}</tr></thead>
      <tbody>${rows}</tbody></table></div></details>`;
}

export function historyChart(history: OpenOnDay[]): Markup {
  const most = Math.max(...history.map(totalOn));
  const known = history
    .filter(({ open }) => open)
    .map((point) => `${formatCount(totalOn(point))} on ${shortDay(point.day)}`);
  const label = `Open findings: ${[...new Set([known[0], known.at(-1)])].join(", and ") || "unknown"}`;
  const legend = [
    history.some(({ open }) => !open) && "? Unknown: no export ran that day. ",
    history.some(({ isPartial }) => isPartial) && "* The export failed, or did not end.",
  ].filter(Boolean);
  return html`<div class="panel"><h3>Open, over time</h3>
    <div class="columns${history.length > 7 && " dense"}" role="img" aria-label="${label}">
      ${history.map((point) => column(point, most))}</div>
    ${legend.length > 0 && html`<p class="note">${legend}</p>`}${historyTable(history)}</div>`;
}

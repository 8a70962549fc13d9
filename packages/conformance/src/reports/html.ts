import { areaOf } from "../checks/index.ts";
import { operations } from "../contract.ts";
import type { CheckResult, ConformanceReport } from "../result.ts";
import { escapeMarkup as text } from "./markup.ts";
import { groupBy, leftoverLines, marks, totalsOf } from "./text.ts";

const style = `
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
body { max-width: 72rem; margin: 2rem auto; padding: 0 1rem }
h1 { font-size: 1.4rem; overflow-wrap: anywhere }
code, pre, h3, tbody th { font: 13px/1.5 ui-monospace, monospace }
pre { margin: .5rem 0 0; padding: .5rem; background: #8882; white-space: pre-wrap; overflow-wrap: anywhere }
.passed { --tone: #1a9a4b } .failed { --tone: #e02d2d } .warned { --tone: #d99000 } .skipped { --tone: #888888 }
.verdict, article { margin: .75rem 0; padding: .6rem 1rem; border-left: 4px solid var(--tone); background: color-mix(in srgb, var(--tone) 9%, transparent) }
article:target { outline: 2px solid var(--tone) }
h3 { margin: 0 0 .3rem; font-weight: bold; overflow-wrap: anywhere }
dl { display: grid; grid-template-columns: 6rem 1fr; margin: 0 } dt { opacity: .7 } dd { margin: 0; overflow-wrap: anywhere }
.grid { overflow-x: auto }
table { width: 100%; border-collapse: collapse }
th, td { padding: 2px 6px; border: 1px solid #8883; text-align: center; white-space: nowrap }
tbody th { text-align: left }
td[class], .key { background: color-mix(in srgb, var(--tone) 22%, transparent) }
td.failed { background: var(--tone); color: white; font-weight: bold }
td a { display: block; color: inherit }
.key { padding: 2px 8px; white-space: nowrap }`;

const gravestFirst = ["failed", "warned", "skipped", "passed"] as const;

function cell(checks: CheckResult[]): string {
  const status = gravestFirst.find((each) => checks.some((check) => check.status === each));
  if (!status) return "<td></td>";
  const gravest = checks.filter((check) => check.status === status);
  const label = `${marks[status]} ${gravest.length}${gravest.length < checks.length ? ` of ${checks.length}` : ""}`;
  const title = text(checks.map((check) => `${check.status}: ${check.id}`).join("\n"));
  const content = status === "passed" ? label : `<a href="#${text(gravest[0]?.id ?? "")}">${label}</a>`;
  return `<td class="${status}" title="${title}">${content}</td>`;
}

function grid(all: CheckResult[]): string {
  const checks = all.filter(({ operation }) => operation);
  const areas = [...new Set(checks.map(areaOf))];
  const rows = operations.map(({ method, path }) => {
    const own = checks.filter(({ operation }) => operation === `${method} ${path}`);
    const cells = areas.map((area) => cell(own.filter((check) => areaOf(check) === area)));
    return `<tr><th scope="row">${text(`${method} ${path}`)}</th>${cells.join("")}</tr>`;
  });
  const head = ["Operation", ...areas].map((name) => `<th scope="col">${name}</th>`).join("");
  return `<div class="grid"><table><thead><tr>${head}</tr></thead><tbody>\n${rows.join("\n")}\n</tbody></table></div>`;
}

function finding(check: CheckResult): string {
  const facts = {
    Operation: check.operation,
    Expected: check.expected,
    Seen: check.message,
    Source: check.spec,
  };
  const list = Object.entries(facts).map(
    ([name, value]) => `<dt>${name}</dt><dd>${text(value).replace(/`(.+?)`/g, "<code>$1</code>")}</dd>`,
  );
  return `<article class="${check.status}" id="${text(check.id)}"><h3>${marks[check.status]} ${text(check.id)}</h3>
<dl>${list.join("")}</dl>${check.curl ? `<pre>${text(check.curl)}</pre>` : ""}</article>`;
}

const skips = ([reason, checks]: [string, CheckResult[]]): string =>
  `<article class="skipped"><details><summary>${text(reason)} (${checks.length})</summary>
${checks.map(({ id }) => `<div id="${text(id)}"><code>${text(id)}</code></div>`).join("")}</details></article>`;

export function toHtml(report: ConformanceReport): string {
  const having = (status: CheckResult["status"]): CheckResult[] =>
    report.checks.filter((check) => check.status === status);
  const section = (title: string, parts: string[]): string =>
    parts.length > 0 ? `<h2>${title}</h2>\n${parts.join("\n")}` : "";
  const tone =
    report.summary.failed > 0 ? "failed" : report.verdict.startsWith("PASSED") ? "passed" : "warned";
  const leftovers = leftoverLines(report.leftovers).join("\n");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Conformance of ${text(report.target)}</title>
<style>${style}</style>
<h1>Conformance of ${text(report.target)}</h1>
<p class="verdict ${tone}"><strong>${text(report.verdict)}</strong><br>${totalsOf(report)}</p>
${leftovers && `<pre>${text(leftovers)}</pre>`}
<h2>Operations by area</h2>
<p>${gravestFirst.map((status) => `<span class="key ${status}">${marks[status]} ${status}</span>`).join(" ")}</p>
${grid(report.checks)}
${section("Failures", having("failed").map(finding))}
${section("Warnings", having("warned").map(finding))}
${section("Skipped", groupBy(having("skipped"), ({ message }) => message).map(skips))}
</html>
`;
}

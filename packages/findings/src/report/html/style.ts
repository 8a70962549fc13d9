import { html } from "./markup.ts";

export const STYLE = html`
:root {
  --ink: #17212e; --muted: #525f70; --line: #dde2e9; --page: #f4f6f9; --night: #14233a;
  --panel: #fff; --link: #1a4f96; --caution: #fdf3d3; --tag: #5b2a9d; --tag-fill: #ece2fb;
  --alert: #a4161a; --clear: #1d7044; --unsure: #8a6700;
  --edge: max(1rem, 50% - 36rem);
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    color-scheme: dark;
    --ink: #e4e9f0; --muted: #a3afc0; --line: #2f3a4a; --page: #10151d; --night: #17263d;
    --panel: #1a212c; --link: #8fbaf7; --caution: #3a3010; --tag: #dcc8fb; --tag-fill: #3f2a63;
    --alert: #ff8a8a; --clear: #62cf94; --unsure: #e9c352;
  }
}
.critical { --fill: #c1201f; --text: #fff; }
.high { --fill: #e8711a; --text: #1f1204; }
.medium { --fill: #f2c744; --text: #2b2203; }
.low { --fill: #3c72b5; --text: #fff; }
.info { --fill: #b6c4d6; --text: #17212e; }
.unknown { --fill: #dcdfe4; --text: #17212e; }

* { box-sizing: border-box; -webkit-print-color-adjust: exact; print-color-adjust: exact; }
body { margin: 0; background: var(--page); color: var(--ink); font: 1rem/1.45 system-ui, "Segoe UI", sans-serif; }
header, main, footer { padding-inline: var(--edge); }
h1, h2, h3, p, ul, dl, dd { margin: 0; }
h2 { margin: 2.25rem 0 .75rem; font-size: 1.3rem; }
h3 { font-size: 1rem; }
section > h3 { margin: 1.5rem 0 .5rem; }
a { color: var(--link); }
:focus-visible { outline: 3px solid #3c8bf0; outline-offset: 2px; }
.command { margin-top: .6rem; color: var(--muted); font-size: .85rem; }
.card > .command { margin-top: auto; padding-top: .6rem; }
li .command { margin: 0; }
code { display: block; margin-top: .2rem; padding: .35rem .5rem; border-radius: .3rem; background: var(--page); color: var(--ink); font-size: .72rem; white-space: pre-wrap; overflow-wrap: anywhere; user-select: all; }
footer { padding-block: 2rem; color: var(--muted); font-size: .85rem; }

header { padding-block: 2rem 1.25rem; background: var(--night); color: #fff; }
h1 { font-size: 1.75rem; line-height: 1.2; }
.period { margin-top: .25rem; color: #bccadf; }
.headline { margin-top: 1rem; font-size: 1.2rem; }
nav { display: flex; flex-wrap: wrap; gap: 0 1.25rem; margin-top: 1rem; font-size: .9rem; }
nav a { padding: .35rem 0; color: #cfe0fa; text-underline-offset: .25em; }

.panel, .card { min-width: 0; padding: 1rem 1.15rem; border: 1px solid var(--line); border-radius: .6rem; background: var(--panel); }
.note, .empty { color: var(--muted); }
.note { margin-block: .6rem; font-size: .85rem; }
.note:last-child { margin-bottom: 0; }
.gap { margin-top: .75rem; padding: .6rem .8rem; border-radius: .4rem; background: var(--caution); font-size: .9rem; overflow-wrap: anywhere; }
main > .gap { margin-top: 1.5rem; }
.badge, .tag, .remark { display: inline-block; padding: .05rem .5rem; border-radius: 1rem; font-size: .75rem; font-weight: 600; white-space: nowrap; }
.badge { background: var(--fill); color: var(--text); vertical-align: .08em; }
.tag { background: var(--tag-fill); color: var(--tag); vertical-align: .08em; }
.remark { background: var(--line); }
.rest { max-height: 32rem; overflow-y: auto; position: relative; }

.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr)); gap: 1rem; }
.card { display: flex; flex-direction: column; border-top: .25rem solid var(--accent); overflow-wrap: anywhere; }
.alert { --accent: var(--alert); }
.clear { --accent: var(--clear); }
.unsure { --accent: var(--unsure); }
.card h3 { font-size: 1.1rem; }
.count { margin-right: .2rem; color: var(--accent); font-size: 2rem; line-height: 1.1; }
.card h3 + p:not(.gap) { margin-top: .3rem; font-size: .9rem; }
.card ul { margin-top: .6rem; padding: 0; list-style: none; }
.card li { padding: .45rem 0; border-top: 1px solid var(--line); }
.card li > strong { display: block; font-size: .95rem; font-weight: 600; }
.card li > span { display: block; color: var(--muted); font-size: .85rem; }

.tiles { display: grid; grid-template-columns: repeat(5, 1fr); gap: 1rem; }
dt { color: var(--muted); font-size: .9rem; }
dd { font-size: 1.75rem; font-weight: 650; line-height: 1.2; }

table { width: 100%; border-collapse: collapse; font-size: .9rem; }
th, td { padding: .45rem .75rem .45rem 0; text-align: left; vertical-align: baseline; }
th { font-weight: 500; }
thead th { padding-top: 0; color: var(--muted); font-size: .8rem; white-space: nowrap; }
tbody tr { border-top: 1px solid var(--line); }
.number { font-variant-numeric: tabular-nums; text-align: right; }
.findings td:nth-child(1) { min-width: 6rem; }
.findings td:nth-child(2) { width: 100%; overflow-wrap: anywhere; }
.findings td:nth-child(3) { font-family: monospace; }
.findings td:nth-child(n + 3) { color: var(--muted); white-space: nowrap; }
.rest thead { position: absolute; clip-path: inset(50%); }
.findings :where(th, td):where(:not(:last-child)) { padding-right: 1.5rem; }
.read { width: 45%; padding-left: 2.5rem; }
.read .gap { margin-top: .25rem; padding: .3rem .5rem; font-size: .8rem; }

.charts { display: grid; grid-template-columns: 2fr 3fr; gap: 1rem; margin-top: 1rem; }
.bars { margin-top: .75rem; }
.bars tr { border: 0; }
.bars :is(th, td) { vertical-align: middle; white-space: nowrap; }
.bars td:last-child { width: 100%; padding-right: 0; }
.bar, .swatch, .stack div { background: var(--fill); }
.bar { min-width: 2px; height: 1.1rem; border-radius: .2rem; }
.swatch { display: inline-block; width: .65rem; height: .65rem; margin-right: .45rem; border-radius: 50%; }
.columns { display: flex; margin-top: .5rem; color: var(--muted); font-size: .75rem; text-align: center; }
.column { flex: 1; min-width: 0; }
.plot { display: flex; flex-direction: column; justify-content: end; align-items: center; height: 9.5rem; margin-top: .25rem; border-bottom: 1px solid var(--muted); }
.stack { display: flex; flex: none; flex-direction: column-reverse; width: min(70%, 3rem); overflow: hidden; border-radius: .2rem .2rem 0 0; }
.stack div { min-height: 1px; }
.unread { height: 100%; border: 1px dashed var(--line); border-bottom: 0; }
.partial .stack { opacity: .45; }
.day, .total { display: flex; justify-content: center; white-space: nowrap; }
.day { margin-top: .25rem; }
.dense .column:nth-last-child(even) .day { visibility: hidden; }
summary { width: fit-content; margin-top: .5rem; padding: .2rem 0; color: var(--link); font-size: .85rem; cursor: pointer; }
.scrolls { overflow-x: auto; white-space: nowrap; }

@media screen and (max-width: 44rem) {
  h1 { font-size: 1.4rem; }
  .headline { font-size: 1.05rem; }
  .tiles { grid-template-columns: 1fr 1fr; }
  .tiles > :first-child { grid-column: span 2; }
  .charts { grid-template-columns: 1fr; }
  .columns { font-size: .68rem; }
  .dense .column:nth-last-child(even) .total { visibility: hidden; }
  :is(.findings, .datasets) thead { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  :is(.findings, .datasets) tbody tr { display: flex; flex-wrap: wrap; align-items: baseline; gap: .15rem .75rem; padding: .6rem 0; }
  :is(.findings, .datasets) tbody tr:first-child { padding-top: 0; border: 0; }
  :is(.findings, .datasets) tbody tr > :is(th, td) { padding: 0; }
  .findings td:nth-child(1) { min-width: 0; }
  .findings td:nth-child(2) { order: -1; }
  .findings td:nth-child(n + 3), .datasets td { font-size: .8rem; }
  .datasets tbody th, .read { width: 100%; }
  .datasets tbody th { font-weight: 600; }
  [data-label]::before { color: var(--muted); content: attr(data-label) ": "; }
}

@page { margin: 14mm; }
@media print {
  :root { --edge: 0; --page: #fff; font-size: 9.5pt; }
  header { padding-block: 0 .75rem; border-bottom: 2px solid var(--night); background: none; color: var(--ink); }
  .period { color: var(--muted); }
  th, td { padding-block: .25rem; }
  h2 { margin-top: 1.5rem; }
  nav, .figures { display: none; }
  summary { color: var(--muted); list-style: none; }
  .rest { max-height: none; }
  code { padding: 0; }
  .card { padding-inline: .7rem; }
  .card h3 { font-size: .95rem; }
  .count { font-size: 1.4rem; }
  h2, section > h3, section > .note { break-after: avoid; }
  tr, li, .card, .command, .tiles, .charts, #coverage { break-inside: avoid; }
  .cards { grid-template-columns: repeat(3, 1fr); }
}
`;

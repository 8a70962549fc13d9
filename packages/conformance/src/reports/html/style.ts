export const STYLE = `
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif;
  --ink: #1c2128; --soft: #515a64; --paper: #fff; --line: #d5dae0;
  --passed: #116329; --failed: #b3151f; --warned: #7a4b00; --skipped: #515a64 }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e6edf3; --soft: #aab4bf; --paper: #0f1318; --line: #39414b;
    --passed: #6fdd8b; --failed: #ff9a93; --warned: #f0c45c; --skipped: #aab4bf }
}
body { max-width: 77rem; margin: 1.5rem auto; padding: 0 1rem; color: var(--ink); background: var(--paper); overflow-wrap: anywhere }
h1 { font-size: 1.4rem; line-height: 1.25; margin: 0 }
h2 { font-size: 1.15rem; margin: 1.75rem 0 .5rem }
h3 { font-size: 1rem; margin: 0 0 .3rem; color: var(--tone) }
a { color: inherit }
code, pre, tbody th { font: 13px/1.5 ui-monospace, monospace }
h3 code { font-weight: bold }
pre { margin: .5rem 0 0; padding: .5rem; background: #8882; white-space: pre-wrap }
ul { margin: 0; padding-left: 1.2rem }
dl { display: grid; grid-template-columns: max-content 1fr; column-gap: .75rem; margin: 0 }
dt, .soft { color: var(--soft) }
dd { margin: 0 }
summary { cursor: pointer; padding: 2px 0 }
.passed { --tone: var(--passed) } .failed { --tone: var(--failed) }
.warned { --tone: var(--warned) } .skipped { --tone: var(--skipped) }
.card { margin: .75rem 0; padding: .6rem 1rem; border-left: 4px solid var(--tone); background: color-mix(in srgb, var(--tone) 7%, transparent) }
.card:target, .card:has(> :target) { outline: 2px solid var(--tone) }
.card li { padding: 2px 0 }
table { width: 100%; border-collapse: collapse }
th, td { padding: 3px 6px; border: 1px solid var(--line); text-align: center }
td, thead th { white-space: nowrap; font-size: 13px }
tbody th, thead th:first-child { text-align: left }
tbody th div { display: flex; align-items: baseline }
td[class], .status { color: var(--tone); background: color-mix(in srgb, var(--tone) 10%, transparent) }
td.failed, .status.failed { color: var(--paper); background: var(--tone); font-weight: bold }
td a { display: block; min-height: 24px; line-height: 24px }
.status { flex: none; width: 7.2em; padding: 2px 4px; margin-right: .6em; font: 13px/20px system-ui, sans-serif; text-align: center; white-space: nowrap }
@media (max-width: 72rem) { td, thead th + th { display: none } tbody th { border-inline: 0 } thead th { border: 0 } }
@media (max-width: 30rem) {
  .card { padding: .6rem } dl { display: block } dt { margin-top: .3rem; font-size: 13px }
  tbody th, thead th { padding-inline: 0 }
}`;

// The site as one file, which holds Redoc and the contract and may load nothing else.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { readModel } from "@threat-intel/model";
import { buildSync } from "esbuild";
import type { SiteData } from "../browser/start.ts";
import { escapeText } from "../markup.ts";
import { documentForReaders } from "./document.ts";
import { offlineRedoc, redocLicences } from "./redoc-bundle.ts";
import { searchTermsOf } from "./search-terms.ts";

const pathOf = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

function browserScript(): string {
  const entryPoints = [pathOf("../browser/start.ts")];
  const { outputFiles } = buildSync({ entryPoints, absWorkingDir: pathOf(".."), bundle: true, write: false });
  return outputFiles.map(({ text }) => text).join("");
}

function siteData(contractJson: string): SiteData {
  const model = readModel(JSON.parse(contractJson));
  return {
    contractJson,
    spec: documentForReaders(contractJson, model),
    searchTerms: searchTermsOf(model),
  };
}

function securityPolicy(scripts: string[]): string {
  const hashes = scripts.map((script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`);
  return `default-src 'none'; script-src ${hashes.join(" ")}; worker-src blob:; style-src 'unsafe-inline'; img-src data:`;
}

/** The mock looks for the plain `<body>` tag, and marks it: see browser/start.ts. */
export function pageOf(contractJson: string): string {
  const data = siteData(contractJson);
  const scripts = [offlineRedoc(), browserScript()];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${securityPolicy(scripts)}">
<title>${escapeText(data.spec.info.title)}</title>
<link rel="icon" href="data:,">
<style>${readFileSync(pathOf("page.css"), "utf8")}</style>
</head>
<body>
<header>
<a id="skip-link" href="#content">Skip to content</a>
<button id="menu-button" type="button" aria-controls="menu" aria-expanded="false">Menu</button>
</header>
<main></main>
<noscript>This reference needs JavaScript.</noscript>
<!--
This page holds Redoc and the libraries in its bundle, under these licences.

${redocLicences()}
-->
<script id="site-data" type="application/json">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>
${scripts.map((script) => `<script>${script}</script>`).join("\n")}
</body>
</html>
`;
}

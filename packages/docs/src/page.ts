// The site as one file, which holds Redoc and the contract and may load nothing else.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { markAssumptions } from "./assumptions.ts";
import { type Contract, routesOf } from "./contract.ts";
import { guideOf } from "./guide.ts";
import { escapeText } from "./markup.ts";
import { namesOf } from "./names.ts";
import { samplesOf } from "./samples.ts";

const systemFont = "system-ui, sans-serif";
const options = {
  expandResponses: "200",
  jsonSamplesExpandLevel: 4,
  sanitize: true,
  downloadFileName: "openapi.json",
  theme: {
    typography: {
      fontFamily: systemFont,
      headings: { fontFamily: systemFont, fontWeight: "600" },
      code: { fontFamily: "ui-monospace, Menlo, Consolas, monospace", wrap: true },
    },
  },
};

const read = (specifier: string): string => readFileSync(new URL(import.meta.resolve(specifier)), "utf8");

function offlineRedoc(): string {
  const bundle = read("redoc/bundles/redoc.standalone.js");
  const logo = "https://cdn.redoc.ly/redoc/logo-mini.svg";
  if (!bundle.includes(logo)) throw new Error(`Redoc no longer loads ${logo}. Find what it loads now.`);
  return bundle
    .replace(logo, "data:,")
    .replace(/<(?=\/?script)/gi, "\\x3C")
    .replace(/\/\/# sourceMappingURL=\S+\s*$/, "");
}

function redocNotices(): string {
  const bundles = readdirSync(new URL(".", import.meta.resolve("redoc/bundles/redoc.standalone.js")));
  const notices = bundles.filter((name) => /(standalone|worker)\.js\.LICENSE\.txt$/.test(name));
  return ["LICENSE", ...notices.map((name) => `bundles/${name}`)]
    .map((path) => read(`redoc/${path}`))
    .join("\n");
}

/** Redoc leaves out a tag that is in no group. */
function groupEveryTag(contract: Contract): void {
  const groups = contract["x-tagGroups"];
  const used = new Set(routesOf(contract).flatMap(({ operation }) => operation.tags));
  const tags = [...used].filter((tag) => !groups?.some((group) => group.tags.includes(tag)));
  if (tags.length > 0) groups?.push({ name: "Other", tags });
}

/** The contract as readers see it: with the guide, the samples and the marks. */
function forReaders(contract: Contract): Contract {
  contract.info.description += `\n\n${guideOf(contract)}`;
  markAssumptions(contract);
  groupEveryTag(contract);
  for (const route of routesOf(contract)) {
    const { operation } = route;
    operation.description = `${operation.description ?? ""}\n\n${namesOf(contract, operation)}`;
    Object.assign(operation, { "x-codeSamples": samplesOf(contract, route) });
  }
  return contract;
}

const scriptValue = (value: unknown): string => JSON.stringify(value).replaceAll("<", "\\u003c");

export function pageOf(contractJson: string): string {
  const contract = forReaders(JSON.parse(contractJson));
  const start = `
const download = new Blob([${scriptValue(contractJson)}], { type: "application/json" });
const options = { ...${scriptValue(options)}, downloadDefinitionUrl: URL.createObjectURL(download) };
Redoc.init(${scriptValue(contract)}, options, document.querySelector("main"));
`;
  const scripts = [offlineRedoc(), start];
  const hashes = scripts.map((script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`);
  const policy = `default-src 'none'; script-src ${hashes.join(" ")}; worker-src blob:; style-src 'unsafe-inline'; img-src data:`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${escapeText(contract.info.title)}</title>
<link rel="icon" href="data:,">
<style>${read("./page.css")}</style>
</head>
<body>
<main></main>
<noscript>This reference needs JavaScript.</noscript>
<!--
This page holds Redoc and the libraries in its bundle, under these licences.

${redocNotices()}
-->
${scripts.map((script) => `<script>${script}</script>`).join("\n")}
</body>
</html>
`;
}

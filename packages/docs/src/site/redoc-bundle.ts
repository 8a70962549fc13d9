// Redoc's own script and licences, for inlining.
import { readdirSync, readFileSync } from "node:fs";

const bundleUrl = new URL(import.meta.resolve("redoc/bundles/redoc.standalone.js"));
const readBesideBundle = (path: string): string => readFileSync(new URL(path, bundleUrl), "utf8");

/** Redoc, without the one thing that it loads from outside. */
export function offlineRedoc(): string {
  const bundle = readFileSync(bundleUrl, "utf8");
  const logo = "https://cdn.redoc.ly/redoc/logo-mini.svg";
  if (!bundle.includes(logo)) throw new Error(`Redoc no longer loads ${logo}. Find what it loads now.`);
  return bundle
    .replace(logo, "data:,")
    .replace(/<(?=\/?script)/gi, "\\x3C")
    .replace(/\/\/# sourceMappingURL=\S+\s*$/, "");
}

export function redocLicences(): string {
  const files = readdirSync(new URL(".", bundleUrl));
  const notices = files.filter((name) => /(standalone|worker)\.js\.LICENSE\.txt$/.test(name));
  return ["../LICENSE", ...notices].map(readBesideBundle).join("\n");
}

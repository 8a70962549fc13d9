import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { fromRoot } from "./servers.ts";

/** The built client with its dependencies, minified for a browser. An import of a Node module fails it. */
export function bundleClient(): string {
  const entryPoints = [fromRoot("packages/client/dist/index.js")];
  const { outputFiles } = buildSync({ entryPoints, bundle: true, minify: true, format: "esm", write: false });
  return outputFiles.map(({ text }) => text).join("");
}

export const gzippedClientBytes = (): number => gzipSync(bundleClient()).length;

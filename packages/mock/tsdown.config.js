import { createRequire } from "node:module";
import { notices } from "./scripts/notices.js";

export default {
  entry: ["src/index.ts", "src/bin.ts"],
  platform: "node",
  fixedExtension: false,
  dts: true,
  // Everything is bundled: Prism's packages take 85 MB, of which the mock needs under 1.
  deps: { onlyBundle: false },
  plugins: [notices],
  copy: [
    "src/generated/scenario.schema.json",
    { from: createRequire(import.meta.url).resolve("@threat-intel/docs/index.html"), rename: "docs.html" },
  ],
};

import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

const tests = "{openapi,tools,packages/*}/test/**/*";
const endToEnd = `${tests}.e2e.test.ts`;

/** With no earlier run to go by, vitest starts small files last. These would then end alone, with a core idle. */
const smallButSlow = /\/(legal|api|packages)\.test\.ts$/;

class SlowFirst extends BaseSequencer {
  /** @override @type {BaseSequencer["sort"]} */
  async sort(files) {
    const rank = (/** @type {{ moduleId: string }} */ file) => (smallButSlow.test(file.moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  root: fileURLToPath(new URL("..", import.meta.url)),
  test: {
    projects: [
      // npm test: what needs only Node.
      {
        extends: true,
        test: {
          name: "quick",
          include: [`${tests}.test.ts`],
          exclude: [endToEnd],
          // Loading and compiling the packages anew for each file costs more than most files' tests. It rules out vi.mock.
          isolate: false,
          // A larger young generation spares most of the garbage collections.
          execArgv: ["--max-semi-space-size=64"],
          setupFiles: ["tools/test/support/setup.ts"],
        },
      },
      // npm run test:release: what needs a browser, a tarball, a real server or another program, and the long trials.
      { extends: true, test: { name: "e2e", include: [endToEnd] } },
    ],
    // Generous, since they only catch hangs: speed is measured by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // A missing snapshot fails. `npm run snapshot` writes it.
    update: "none",
    // One more than the cores, to fill the time that tests spend waiting.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: SlowFirst },
    // A developer's shell may hold production's.
    env: {
      THREAT_INTEL_BASE_URL: "",
      THREAT_INTEL_API_KEY: "",
      THREAT_INTEL_OTHER_API_KEY: "",
      THREAT_INTEL_PROFILE: "",
    },
    server: { deps: { external: [/\/dist\//] } },
  },
});

import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const tests = "{openapi,tools,packages/*}/test/**/*";
const endToEnd = `${tests}.e2e.test.ts`;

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
          setupFiles: ["tools/test/support/setup.ts"],
        },
      },
      // npm run test:release: what needs a browser, a tarball, a real server or a program such as git or curl.
      { extends: true, test: { name: "e2e", include: [endToEnd] } },
    ],
    // Generous, since they only catch hangs: speed is measured by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // A missing snapshot fails. `npm run snapshot` writes it.
    update: "none",
    maxWorkers: "100%",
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

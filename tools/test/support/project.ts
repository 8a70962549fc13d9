// A user's project, in which samples are compiled and run.
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fromRoot } from "../../support/servers.ts";
import { attempt, scratchFolder } from "./shell.ts";

/** A scratch folder in which a checkout's built packages can be imported and their commands run. */
export function linkedProject(checkout = fromRoot("")) {
  const folder = scratchFolder();
  const [from, to] = [join(checkout, "tools/node_modules"), join(folder.path, "node_modules")];
  mkdirSync(join(to, ".bin"), { recursive: true });
  for (const name of readdirSync(from).filter((entry) => !entry.startsWith("."))) {
    symlinkSync(join(from, name), join(to, name));
  }
  // pnpm's commands find their code by a relative path, so a link to one would not work.
  for (const bin of readdirSync(join(from, ".bin")).filter((name) =>
    /^(threat-intel|vitest|playwright)/.test(name),
  )) {
    writeFileSync(join(to, ".bin", bin), `#!/bin/sh\nexec "${from}/.bin/${bin}" "$@"\n`, { mode: 0o755 });
  }
  writeFileSync(join(folder.path, "package.json"), '{ "type": "module" }');
  return folder;
}

/** Writes the files, and gives what a strict compiler says of them: nothing, if all is well. */
export async function typeErrors(folder: string, files: Record<string, string>, options = {}) {
  for (const [name, code] of Object.entries(files)) writeFileSync(join(folder, name), code);
  const compilerOptions = {
    strict: true,
    noEmit: true,
    checkJs: true,
    skipLibCheck: true,
    skipDefaultLibCheck: true,
    target: "es2023",
    module: "nodenext",
    types: ["node"],
    typeRoots: [fromRoot("tools/node_modules/@types")],
    ...options,
  };
  writeFileSync(
    join(folder, "tsconfig.json"),
    JSON.stringify({ compilerOptions, files: Object.keys(files) }),
  );
  const { status, output } = await attempt(folder, [
    "node",
    fromRoot("tools/node_modules/typescript-native/bin/tsc"),
  ]);
  return status === 0 ? "" : output || `tsc exited with ${status}`;
}

export const pointingAt = (mock: { url: string; apiKey: string }) => ({
  THREAT_INTEL_BASE_URL: mock.url,
  THREAT_INTEL_API_KEY: mock.apiKey,
});

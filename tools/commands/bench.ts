// Runs the benchmarks one after another, so that none takes processor time from another.
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { fail, root, run } from "../bootstrap.js";

const folder = join(root, "tools/bench");
const known = readdirSync(folder).flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? []);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) fail(`There is no benchmark "${unknown}". Choose from: ${known.join(", ")}.`);

console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : known) {
  console.log(`\n## ${name}`);
  run("tsx", [join(folder, `${name}.bench.ts`)]);
}

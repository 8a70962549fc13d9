// Reads a scenario as editors and shells really save it.
import { decodeText } from "@threat-intel/node-io/encoding";
import { InputError } from "@threat-intel/node-io/errors";

export async function parseScenario(bytes: Buffer): Promise<unknown> {
  const { text } = await decodeText(bytes, { label: "scenario" });
  try {
    return JSON.parse(text);
  } catch {
    const { parseYaml } = await import("./yaml.ts");
    const scenario = parseYaml(text);
    if (scenario === null) throw new InputError("scenario is empty. Write {} for the defaults.");
    return scenario;
  }
}

// Reads a scenario as editors and shells really save it.
import { decodeText } from "@threat-intel/node-io/encoding";
import { InputError } from "@threat-intel/node-io/errors";

/** Common slips, for which the YAML parser's own message misleads. */
const SLIPS: [found: RegExp, remedy: string][] = [
  [/^```/m, "Remove the lines that start with ```."],
  [/^\s*\/[/*]/m, "Remove the comments that start with a slash."],
  [/\u00a0/, "Replace its no-break spaces with plain ones."],
  [/: \*[\s,]/, 'Put a lone "*" in quotes.'],
];

function syntaxError({ message }: Error, text: string): InputError {
  // The lines after the first quote the file, which may hold secrets.
  const [cause] = message.split(/:?\n/);
  const [, remedy = ""] = SLIPS.find(([found]) => found.test(text)) ?? [];
  return new InputError(`scenario is neither JSON nor YAML: ${cause}. ${remedy}`.trim());
}

async function parseYaml(text: string): Promise<unknown> {
  const { isPair, parseDocument, visit } = await import("yaml");
  const document = parseDocument(text, { merge: true, logLevel: "error" });
  const [problem] = [...document.errors, ...document.warnings];
  if (problem) throw syntaxError(problem, text);
  visit(document, {
    // YAML reads an unquoted BIN as a number, and 000123 as 123. Keep such digits as text.
    Scalar(_, node, ancestors) {
      const keys = ancestors.filter(isPair).map(({ key }) => String(key));
      const digits = /^bins?$/.test(keys.at(-1) ?? "") ? /^\d+$/ : /^0\d+$/;
      if (keys[0] === "data" && digits.test(node.source ?? "")) node.value = node.source;
    },
  });
  try {
    return document.toJS();
  } catch (error) {
    throw syntaxError(error as Error, text);
  }
}

export async function parseScenario(bytes: Buffer): Promise<unknown> {
  const { text } = await decodeText(bytes, { label: "scenario" });
  try {
    return JSON.parse(text);
  } catch {
    const scenario = await parseYaml(text);
    if (scenario === null) throw new InputError("scenario is empty. Write {} for the defaults.");
    return scenario;
  }
}

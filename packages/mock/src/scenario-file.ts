// Reads a scenario as editors and shells really save it.
import { SetupError } from "./scenario.ts";

function encodingOf([first, second]: Buffer): string {
  // Without a byte order mark, UTF-16 shows in the zero byte of its first character.
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  return (first === 0xfe && second === 0xff) || first === 0 ? "utf-16be" : "utf-8";
}

function decode(bytes: Buffer): string {
  try {
    const text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
    if (!text.includes("\0")) return text.replace(/^\uFEFF+/, "").replace(/\r+\n?/g, "\n");
  } catch {}
  throw new SetupError("scenario is not text in UTF-8 or UTF-16. Save it as UTF-8.");
}

/** Common slips, for which the parser's own message misleads. */
const SLIPS: [RegExp, string][] = [
  [/^```/m, "Remove the lines that start with ```."],
  [/^\s*\/[/*]/m, "Remove the comments that start with a slash."],
  [/\u00a0/, "Replace its no-break spaces with plain ones."],
  [/: \*[\s,]/, 'Put a lone "*" in quotes.'],
];

async function parseYaml(text: string): Promise<unknown> {
  const { isPair, parseDocument, visit } = await import("yaml");
  const document = parseDocument(text, { merge: true, logLevel: "error" });
  const [problem] = [...document.errors, ...document.warnings];
  if (problem) {
    // The lines after the first quote the file, which may hold secrets.
    const [cause] = problem.message.split(/:?\n/);
    const [, slip] = SLIPS.find(([pattern]) => pattern.test(text)) ?? [];
    throw new SetupError(`scenario is neither JSON nor YAML: ${cause}.${slip ? ` ${slip}` : ""}`);
  }
  visit(document, {
    // YAML reads an unquoted BIN as a number, and 000123 as 123.
    Scalar(_, node, ancestors) {
      const keys = ancestors.filter(isPair).map(({ key }) => String(key));
      const digits = /^bins?$/.test(keys.at(-1) ?? "") ? /^\d+$/ : /^0\d+$/;
      if (keys[0] === "data" && digits.test(node.source ?? "")) node.value = node.source;
    },
  });
  try {
    return document.toJS();
  } catch (error) {
    throw new SetupError(`scenario is neither JSON nor YAML: ${(error as Error).message}.`);
  }
}

export async function parseScenario(bytes: Buffer): Promise<unknown> {
  const text = decode(bytes);
  try {
    return JSON.parse(text);
  } catch {
    const scenario = await parseYaml(text);
    if (scenario === null) throw new SetupError("scenario is empty. Write {} for the defaults.");
    return scenario;
  }
}

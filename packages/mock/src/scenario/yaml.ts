// Loaded only for a scenario that is not JSON, since the parser is slow to load.
import { InputError } from "@threat-intel/node-io/errors";
import { inlineAliases } from "@threat-intel/node-io/yaml-aliases";
import { type Document, isPair, isScalar, LineCounter, parseDocument, visit } from "yaml";
import { inMebibytes, MAX_SCENARIO_BYTES, MAX_YAML_NODES } from "../limits.ts";

/** Common slips, for which the YAML parser's own message misleads. */
const SLIPS: [found: RegExp, remedy: string][] = [
  [/^```/m, "Remove the lines that start with ```."],
  [/^\s*\/[/*]/m, "Remove the comments that start with a slash."],
  [/\u00a0/, "Replace its no-break spaces with plain ones."],
  [/: \*[\s,]/, 'Put a lone "*" in quotes.'],
];

function syntaxError({ message }: { message: string }, text: string): InputError {
  // The lines after the first quote the file, which may hold secrets.
  const [cause] = message.split(/:?\n/);
  const [, remedy = ""] = SLIPS.find(([found]) => found.test(text)) ?? [];
  return new InputError(`scenario is neither JSON nor YAML: ${cause}. ${remedy}`.trim());
}

/** The parser's own check takes quadratic time. */
function repeatedKeys(document: Document, lines: LineCounter): { message: string }[] {
  const problems: { message: string }[] = [];
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { value, range } of items.map(({ key }) => key).filter(isScalar)) {
        if (seen.has(value))
          problems.push({
            message: `Map keys must be unique at line ${lines.linePos(range?.[0] ?? 0).line}`,
          });
        seen.add(value);
      }
    },
  });
  return problems;
}

/** YAML reads an unquoted BIN as a number, and 000123 as 123. */
function keepDigitsAsText(document: Document): void {
  visit(document, {
    Scalar(_, node, ancestors) {
      const keys = ancestors.filter(isPair).map(({ key }) => String(key));
      const digits = /^bins?$/.test(keys.at(-1) ?? "") ? /^\d+$/ : /^0\d+$/;
      if (keys[0] === "data" && digits.test(node.source ?? "")) node.value = node.source;
    },
  });
}

export function parseYaml(text: string): unknown {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { merge: true, uniqueKeys: false, lineCounter, logLevel: "error" });
  const problem = document.errors[0] ?? document.warnings[0] ?? repeatedKeys(document, lineCounter)[0];
  if (problem) throw syntaxError(problem, text);
  keepDigitsAsText(document);
  const { nodes, characters } = inlineAliases(document);
  if (nodes > MAX_YAML_NODES || characters > MAX_SCENARIO_BYTES) {
    const limit = `${MAX_YAML_NODES.toLocaleString("en")} keys and values, or ${inMebibytes(MAX_SCENARIO_BYTES)}`;
    throw new InputError(
      `scenario has aliases that loop, or it expands to over ${limit}. For long lists, use "records".`,
    );
  }
  try {
    return document.toJS();
  } catch (error) {
    throw syntaxError(error as Error, text);
  }
}

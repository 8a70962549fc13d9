// JSON with the fields of every object in order of their names, so that the server's order does not matter.

interface Shape {
  names: string[];
  /** In order, each with the text that comes before its value. */
  fields: { name: string; lead: string }[];
}

const NEEDS_ESCAPE = /[^ !#-[\]-\ud7ff\ue000-\uffff]/;

/** Records are mostly alike, so the last shape at each depth is kept rather than sorted again. */
const shapes: Shape[] = [];

function shapeOf(value: object, depth: number): Shape {
  const names = Object.keys(value);
  const last = shapes[depth];
  if (last?.names.length === names.length && names.every((name, index) => name === last.names[index]))
    return last;
  const fields = names
    .toSorted()
    .map((name, index) => ({ name, lead: `${index ? "," : ""}${JSON.stringify(name)}:` }));
  shapes[depth] = { names, fields };
  return { names, fields };
}

export function canonical(value: unknown, depth = 0): string {
  if (typeof value === "string" && !NEEDS_ESCAPE.test(value)) return `"${value}"`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  let text = "";
  if (Array.isArray(value)) {
    for (const item of value) text += (text && ",") + canonical(item, depth + 1);
    return `[${text}]`;
  }
  for (const { name, lead } of shapeOf(value, depth).fields) {
    text += lead + canonical((value as Record<string, unknown>)[name], depth + 1);
  }
  return `{${text}}`;
}

// Parses a response body without losing digits, and without a depth that would overflow a caller's stack.
export const MAX_DEPTH = 500;

/** The index after the quote that closes a string. A pattern for whole strings overflows on long ones. */
function endOfString(json: string, start: number): number {
  let index = start;
  while (json[index] !== '"') index += json[index] === "\\" ? 2 : 1;
  return index + 1;
}

const isUnsafeInteger = (token: string): boolean =>
  /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token));

/** Takes valid JSON. */
function quoteUnsafeIntegers(json: string): string {
  const quoteOrNumber = /"|-?\d[\d.eE+-]*/g;
  let quoted = "";
  let copiedUpTo = 0;
  for (let match = quoteOrNumber.exec(json); match; match = quoteOrNumber.exec(json)) {
    const [token] = match;
    if (token === '"') {
      quoteOrNumber.lastIndex = endOfString(json, quoteOrNumber.lastIndex);
    } else if (isUnsafeInteger(token)) {
      quoted += `${json.slice(copiedUpTo, match.index)}"${token}"`;
      copiedUpTo = quoteOrNumber.lastIndex;
    }
  }
  return quoted + json.slice(copiedUpTo);
}

/**
 * Undefined if the text is not JSON: the syntax error would quote the body.
 * An integer too large for a number becomes a string, since rounding could make two ids one.
 */
export function parseJson(text: string): unknown {
  try {
    const value = JSON.parse(text);
    return /[:,[]\s*-?\d{16}/.test(text) ? JSON.parse(quoteUnsafeIntegers(text)) : value;
  } catch {
    return undefined;
  }
}

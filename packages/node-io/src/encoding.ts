// Turns a file's bytes into text. The libraries are large, so they load on first use.
import { InputError } from "./errors.ts";

export interface DecodeOptions {
  /** How an error names the file. */
  label: string;
  /** The advice that ends an error. */
  remedy?: string;
  /** The encoding that the user named. Without it, the file is in UTF-8, UTF-16 or Windows-1252. */
  encoding?: string;
}

export interface DecodedText {
  /** It has no byte order mark, and its lines end in `\n`. */
  text: string;
  encoding: string;
}

/** With more candidates, the detector misreads short Western files. */
const CANDIDATES = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"];
const LETTER_A = 0x61;

async function detectEncoding(bytes: Buffer): Promise<string | null> {
  const { chardet } = await import("jschardet");
  // The detector also names file types: it would take "BMW" for a bitmap, and colour codes for binary data.
  const masked = bytes.map((byte) => (byte > 0 && byte < 0x80 ? LETTER_A : byte));
  const { encoding } = chardet.detect(masked, { includeEncodings: CANDIDATES, maxBytes: bytes.length + 1 });
  return encoding?.replace(/-sig$/i, "") ?? null;
}

/** A line feed after several carriage returns, which a double conversion leaves, is one line break. */
const withLineFeeds = (text: string): string =>
  text.replace(/\r+\n?/g, (ending) => (ending.endsWith("\n") ? "\n" : "\n".repeat(ending.length)));

export async function decodeText(bytes: Buffer, options: DecodeOptions): Promise<DecodedText> {
  const { label, remedy = "Save it as UTF-8." } = options;
  const { default: iconv } = await import("iconv-lite");
  const encoding = options.encoding ?? (await detectEncoding(bytes));
  const text = encoding && iconv.decode(bytes, encoding);
  if (encoding === null || text === null || text.includes("\0")) {
    const expected = options.encoding ?? "UTF-8, UTF-16 or Windows-1252";
    throw new InputError(`${label} is not text in ${expected}. ${remedy}`);
  }
  // Old Windows tools end a file with Ctrl-Z.
  return { text: withLineFeeds(text).replace(/^\ufeff+|\cZ$/g, ""), encoding };
}

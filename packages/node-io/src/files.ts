// Reads the files that users hand to a command. Every failure is an `InputError`.
import { createReadStream } from "node:fs";
import { type DecodeOptions, decodeText } from "./encoding.ts";
import { describeFileError, InputError } from "./errors.ts";
import { parseJson } from "./json.ts";

export const MEBIBYTE = 2 ** 20;

export interface ReadFileOptions extends Partial<DecodeOptions> {
  maxBytes: number;
  /** What to do about a file that is over the limit. */
  sizeRemedy?: string;
}

/** How a message names a path. `-` is standard input. */
export const labelOf = (path: string): string => (path === "-" ? "standard input" : path);

/** It stops at the limit, so that an endless device or pipe is refused at once. */
export async function readBytes(path: string, options: ReadFileOptions): Promise<Buffer> {
  const { maxBytes, label = labelOf(path), sizeRemedy = "Check that it is the right file." } = options;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > maxBytes) break;
    }
  } catch (error) {
    throw new InputError(`Cannot read ${label}: ${describeFileError(error)}. Check the path.`);
  }
  if (size > maxBytes) {
    throw new InputError(`${label} is over the limit of ${maxBytes / MEBIBYTE} MiB. ${sizeRemedy}`);
  }
  return Buffer.concat(chunks);
}

export async function readTextFile(path: string, options: ReadFileOptions): Promise<string> {
  const { text } = await decodeText(await readBytes(path, options), { label: labelOf(path), ...options });
  return text;
}

export async function readJsonFile(path: string, options: ReadFileOptions): Promise<unknown> {
  return parseJson(await readTextFile(path, options), options.label ?? labelOf(path));
}

/** The one secret in a file, such as a mounted API key. `flag` is the option that named the file. */
export async function readSecretFile(path: string, flag: string): Promise<string> {
  // The path is never repeated, since the secret itself may have been given by mistake.
  const label = `the file given to ${flag}`;
  const secret = (await readTextFile(path, { maxBytes: MEBIBYTE, label })).trim();
  if (secret === "") throw new InputError(`The file given to ${flag} is empty. Put the key in it.`);
  if (/\s|^["'].*["']$|^[A-Z_]*API_KEY=/.test(secret)) {
    throw new InputError(
      `The file given to ${flag} must hold the key alone: one line, with no name or quotes.`,
    );
  }
  return secret;
}

// One request and its response, bounded in time and size.

import { withinTime } from "./abort.ts";
import type { Settings } from "./options.ts";

/** A response whose body has been read. */
export interface Reply {
  response: Response;
  text: string;
}

/** How an exchange ended. `response` is there once the headers have come. */
export type Exchange =
  | { outcome: "complete"; response: Response; text: string }
  | { outcome: "too_large"; response: Response }
  | { outcome: "timeout"; response: Response | undefined }
  | { outcome: "network_error"; response: Response | undefined; error: unknown };

type Reader = ReadableStreamDefaultReader<Uint8Array>;

const decoder = new TextDecoder();

/** Decodes in one go: Node's streaming decoder is far slower. */
function decode(chunks: Uint8Array[], size: number): string {
  if (chunks.length === 1) return decoder.decode(chunks[0]);
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return decoder.decode(bytes);
}

/** Undefined if the body is larger than `maxBytes`. */
async function readText(reader: Reader, maxBytes: number): Promise<string | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  while (size <= maxBytes) {
    const { done, value } = await reader.read();
    if (done) return decode(chunks, size);
    chunks.push(value);
    size += value.length;
  }
  return undefined;
}

/** Rejects only when one of the signals aborts. */
export async function exchange(
  request: Request,
  settings: Settings,
  signals: AbortSignal[],
): Promise<Exchange> {
  const connection = new AbortController();
  let response: Response | undefined;
  let reader: Reader | undefined;

  async function sendAndRead(): Promise<Exchange> {
    try {
      // If it were followed, a 301 would turn a create into the list's GET, and report success.
      response = await settings.fetch(request, { redirect: "manual", signal: connection.signal });
      reader = response.body?.getReader();
      const text = reader ? await readText(reader, settings.maxResponseBytes) : "";
      return text === undefined
        ? { outcome: "too_large", response }
        : { outcome: "complete", response, text };
    } catch (error) {
      return { outcome: "network_error", response, error };
    }
  }

  let result: Exchange | undefined;
  try {
    result = await withinTime(settings.timeoutMs, signals, sendAndRead);
    return result ?? { outcome: "timeout", response };
  } finally {
    if (result?.outcome !== "complete") {
      // Both, since a custom fetch may not pass the signal on.
      reader?.cancel().catch(() => {});
      connection.abort();
    }
  }
}

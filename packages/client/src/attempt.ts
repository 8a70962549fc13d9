// One request, bounded in time and size.
import { race, type Signals } from "./abort.ts";
import type { Settings } from "./options.ts";

/** A request in a form that can be sent again. */
export interface Outgoing {
  target: Request | string;
  method: string;
  headers: Record<string, string>;
  body: string | ArrayBuffer | null | undefined;
}

/** With no text, no fault and a size within the limit, the attempt timed out. */
export interface Attempt {
  /** Present once the headers have come. */
  response?: Response;
  /** Present once the whole body has come. */
  text?: string;
  /** What the network threw. */
  fault?: { message?: string; code?: string };
  size: number;
}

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

/** Rejects only when one of the signals aborts. */
export async function attempt(
  { target, method, headers, body }: Outgoing,
  settings: Settings,
  signals: Signals,
): Promise<Attempt> {
  const { fetch, timeoutMs, maxResponseBytes } = settings;
  const controller = new AbortController();
  const result: Attempt = { size: 0 };
  let reader: ReadableStreamDefaultReader<Uint8Array> | undefined;

  async function exchange(): Promise<void> {
    try {
      // Followed, a 301 would turn a create into the list's GET, and report success.
      result.response = await fetch(target, {
        method,
        headers,
        body,
        redirect: "manual",
        signal: controller.signal,
      });
      reader = result.response.body?.getReader();
      const chunks = [];
      for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
        result.size += chunk.value.length;
        if (result.size > maxResponseBytes) return;
        chunks.push(chunk.value);
      }
      result.text = decode(chunks, result.size);
    } catch (error) {
      result.fault = Object((error as Error | undefined)?.cause ?? error);
    }
  }

  try {
    await race(signals, timeoutMs, exchange);
    // A copy, since an exchange that timed out goes on to record its own abort.
    return { ...result };
  } finally {
    if (result.text === undefined) {
      // Both, since a custom fetch may not pass the signal on.
      reader?.cancel().catch(() => {});
      controller.abort();
    }
  }
}

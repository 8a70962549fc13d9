// One request, bounded in time and size.
import { race, type Signals } from "./abort.ts";
import type { Settings } from "./options.ts";

export interface Attempt {
  /** Present once the headers have come. */
  response?: Response;
  /** Present once the whole body has come. */
  bytes?: Uint8Array<ArrayBuffer>;
  trouble?: "timeout" | "dropped" | "too large";
  cause?: unknown;
}

function join(chunks: Uint8Array<ArrayBuffer>[], size: number): Uint8Array<ArrayBuffer> {
  if (chunks[0]?.length === size) return chunks[0];
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

/** Rejects only when one of the signals aborts. */
export async function attempt(request: Request, settings: Settings, signals: Signals): Promise<Attempt> {
  const { fetch, timeoutMs, maxResponseBytes } = settings;
  const controller = new AbortController();
  let response: Response | undefined;
  let reader: ReadableStreamDefaultReader<Uint8Array<ArrayBuffer>> | undefined;
  let result: Attempt | undefined;

  async function exchange(): Promise<Attempt> {
    try {
      response = await fetch(request, { signal: controller.signal });
      reader = response.body?.getReader();
      const chunks = [];
      let size = 0;
      for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
        size += chunk.value.length;
        if (size > maxResponseBytes) return { response, trouble: "too large" };
        chunks.push(chunk.value);
      }
      return { response, bytes: join(chunks, size) };
    } catch (cause) {
      return { response, trouble: "dropped", cause };
    }
  }

  try {
    result = await race(signals, timeoutMs, (): Attempt => ({ response, trouble: "timeout" }), exchange);
    return result;
  } finally {
    if (!result?.bytes) {
      // Both, since a custom fetch may not pass the signal on.
      reader?.cancel().catch(() => {});
      controller.abort();
    }
  }
}

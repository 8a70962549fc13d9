// One request, bounded in time and size.
import { race, type Signals } from "./abort.ts";
import type { Settings } from "./options.ts";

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

/** Rejects only when one of the signals aborts. */
export async function attempt(request: Request, settings: Settings, signals: Signals): Promise<Attempt> {
  const { fetch, timeoutMs, maxResponseBytes } = settings;
  const controller = new AbortController();
  const result: Attempt = { size: 0 };
  let reader: ReadableStreamDefaultReader<Uint8Array> | undefined;

  async function exchange(): Promise<void> {
    try {
      result.response = await fetch(request, { signal: controller.signal });
      reader = result.response.body?.getReader();
      const decoder = new TextDecoder();
      let text = "";
      for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
        result.size += chunk.value.length;
        if (result.size > maxResponseBytes) return;
        text += decoder.decode(chunk.value, { stream: true });
      }
      result.text = text + decoder.decode();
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

/** The command cannot run as asked, and exits 2. The message names the cause and the remedy. */
export class Refusal extends Error {
  /** Lines to print before the message. */
  readonly details: string[];

  constructor(message: string, details: string[] = []) {
    super(message);
    this.details = details;
  }
}

/** The client names its own options, which a user of the command knows by other names. */
const FLAGS: Record<string, string> = {
  baseUrl: "--base-url",
  apiKey: "--api-key",
  timeoutMs: "--timeout-ms",
};

export const codeOf = (error: unknown): string | undefined =>
  (error as NodeJS.ErrnoException | undefined)?.code;

export function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof Refusal) return error.message;
  if (/CERT|VERIFY/.test(codeOf(error.cause) ?? "")) {
    return `${error.message} To trust a private CA, set NODE_EXTRA_CA_CERTS to its certificate file.`;
  }
  return error.message
    .replace(/Check apiKey/, "Check the API key")
    .replace(/ (Use raw to read it|Raise maxResponseBytes)\./, "")
    .replace(/\b(baseUrl|apiKey|timeoutMs)\b/g, (name) => FLAGS[name] ?? name);
}

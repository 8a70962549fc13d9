/** The suite could not run, or could not finish. The message is one line of cause and remedy. */
export class CannotRunError extends Error {
  override name = "CannotRunError";
  /** What the run had made and could not remove. */
  leftovers: string[] = [];
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** What a run that writes has to own up to. */
export interface Aftermath {
  /** What it created and could not remove. */
  leftovers: string[];
  /** The account's own groups and entries that vanished or changed while it wrote. */
  changedRecords: string[];
}

/** The suite could not run, or could not finish. The message is one line with the cause and the remedy. */
export class CannotRunError extends Error implements Aftermath {
  override name = "CannotRunError";
  /** What the run had created and could not remove. */
  leftovers: string[] = [];
  /** The account's own groups and entries that vanished or changed while it wrote. */
  changedRecords: string[] = [];
}

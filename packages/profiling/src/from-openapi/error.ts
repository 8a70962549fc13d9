/** A provider's document cannot be used. The message names the cause and the remedy. */
export class DocumentError extends Error {
  override readonly name = "DocumentError";
}

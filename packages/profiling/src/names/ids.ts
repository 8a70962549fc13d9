import { wordsOfPath } from "./words.ts";

/** The id of a session, or of a citizen, is a secret. */
export function isNamedLikeId(path: string): boolean {
  const words = wordsOfPath(path);
  const isId = /(^| )(id|uid|uuid|guid|pk)$|^(user|leak|record|entry|group|victim)id$/.test(words);
  return isId && !/sess|token|cookie|auth|key|secret|pass|national|tax/.test(words);
}

import { FindingsError } from "../errors.ts";
import { SEVERITIES } from "../finding.ts";
import type { Channel } from "./types.ts";

const FORMATS: Channel["format"][] = ["slack", "teams", "json"];

/** A channel with no format gets `{ text }`. */
export function checkedChannel(given: Omit<Channel, "format"> & Partial<Channel>): Channel {
  const { name, minSeverity, format = "slack" } = given;
  if (!SEVERITIES.includes(minSeverity))
    throw new FindingsError(`minSeverity must be one of ${SEVERITIES.join(", ")}.`);
  if (!FORMATS.includes(format)) throw new FindingsError(`format must be one of ${FORMATS.join(", ")}.`);
  return { name, minSeverity, format, post: (message) => given.post(message) };
}

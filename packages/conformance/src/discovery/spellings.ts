// Other ways to ask for the same read, which routers take and a check in front of them may overlook.
import type { Operation } from "@threat-intel/model";
import { type ApiRequest, type Exchange, isSuccess } from "../http/exchange.ts";

export interface Spelling {
  label: string;
  request: ApiRequest;
  /** It leaves the API's prefix, so a website on the same host may answer with its own page. */
  mayReachWebsite?: boolean;
}

/** A path parameter's name must stay as it is. */
const inCapitals = (path: string): string => path.replace(/(?<=\/)[^/{]+/g, (part) => part.toUpperCase());

/** Nothing but the caller judges these. */
export function spellingsOf(original: ApiRequest): Spelling[] {
  const { operation } = original;
  const { path, method } = operation;
  const otherMethod = method === "GET" ? "HEAD" : "GET";
  const respelt = (changes: Partial<Operation>): ApiRequest => ({
    ...original,
    operation: { ...operation, ...changes },
    body: changes.method ? undefined : original.body,
    purpose: "aside",
  });
  return [
    { label: "with a closing slash", request: respelt({ path: `${path}/` }) },
    { label: "with .json after its path", request: respelt({ path: `${path}.json` }) },
    { label: `as ${otherMethod}`, request: respelt({ method: otherMethod }) },
    { label: "in capitals", request: respelt({ path: inCapitals(path) }), mayReachWebsite: true },
    {
      label: "with a doubled slash",
      request: respelt({ path: path.replace(/(?<=\w)\//, "//") }),
      mayReachWebsite: true,
    },
  ];
}

/** The server took the spelling for the read itself. */
export const isServed = ({ mayReachWebsite }: Spelling, exchange: Exchange): boolean =>
  isSuccess(exchange) && (!mayReachWebsite || exchange.body === "json");

import { type Asked, authorization, refusal, replace, type Tamper } from "../proxy.ts";
import { hasKey } from "../tampers.ts";
import { entries, fault, only } from "./fault.ts";

const accepts = (isAccepted: (header?: string) => unknown) => (): Tamper => (asked, send) =>
  send(isAccepted(asked.authorization) ? { authorization } : {});

const emptyBody = ({ operation }: Asked) => (operation.method === "POST" ? {} : undefined);

/** It holds a response only once it has refused that request, so that the plain check with no key passes. */
function cacheForEveryone(): Tamper {
  let hasRefused = false;
  return async (_, send) => {
    const reply = await send(hasRefused ? { authorization } : {});
    hasRefused ||= reply.status === 401;
    return reply;
  };
}

export const auth = [
  fault(
    "auth/no-key",
    "serves a request with no key",
    accepts((header) => !header),
  ),
  fault(
    "auth/no-key",
    "checks the key on the first page only",
    () => (asked, send) => send(Number(asked.query.page) > 1 ? { authorization } : {}),
    { where: ({ envelope }) => envelope === "page" },
  ),
  fault("auth/no-key", "answers 200 with an error", () => replace(401, { status: 200 })),
  fault(
    "auth/wrong-key",
    "takes any key",
    accepts((header) => header),
  ),
  fault("auth/wrong-key", "crashes on a wrong key", () => replace(401, { status: 500 })),
  fault(
    "auth/whole-key",
    "takes a key that starts right",
    accepts((header) => header?.startsWith(authorization)),
  ),
  fault(
    "auth/whole-key",
    "takes the start of the key",
    accepts((header) => header && authorization.startsWith(header)),
  ),
  ...Object.entries({
    "with a closing slash": /\/$/,
    "with .json": /\.json$/,
    "by another method": /^HEAD|^GET.*ransom\/stats$/,
    "in capitals": /API/,
    "with a doubled slash": /\/\//,
  }).map(([how, spelling]) =>
    fault(
      "auth/other-spellings",
      `needs no key when it is asked ${how}`,
      () => (asked, send) =>
        send(
          spelling.test(asked.spelling ?? "") ? { authorization, body: asked.body ?? emptyBody(asked) } : {},
        ),
      { isLenient: true },
    ),
  ),
  fault(
    "auth/other-spellings",
    "needs no key for a filtered list",
    () => (asked, send) => send(asked.query.watchlistid ? { authorization } : {}),
    entries("list"),
  ),
  fault(
    "auth/other-spellings",
    "has a cache that ignores the key",
    cacheForEveryone,
    only("listCves", "listPorts"),
  ),
  fault("auth/not-needed", "wants a key", () => (asked, send) => (hasKey(asked) ? send() : refusal(401))),
];

// Servers that take a read in other spellings, or a BIN in other lengths, and still give nothing away.
import { on, refusal, type ServerPlan, type Tamper } from "../proxy.ts";
import { htmlPage, is, when } from "../tampers.ts";
import { type LegalServers, tampering } from "./server.ts";

const respelt = (pattern: RegExp, tamper: Tamper) => (): ServerPlan => ({
  isLenient: true,
  tamper: when(({ spelling = "" }) => pattern.test(spelling), tamper),
});

export const routers: LegalServers = {
  "takes every spelling, and checks each": () => ({ isLenient: true }),
  "redirects a closing slash": respelt(/\/$/, () => ({ status: 308, headers: { location: "/" } })),
  "has a website that answers for every other path": respelt(/API|\/\//, () => htmlPage(200)),
  "does not implement HEAD": respelt(/^HEAD/, () => refusal(501)),
  "gives only the watched cards for a shorter or a longer BIN": tampering(
    on(is("listPaymentCards"), ({ query }, send) =>
      send(/^(0001|00012300)$/.test(query.bin ?? "") ? { query: { ...query, bin: "000123" } } : {}),
    ),
  ),
};

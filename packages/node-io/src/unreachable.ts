import { codeOf } from "./errors.ts";
import type { HttpClient } from "./http-client.ts";
import { PROXY_REFUSED, ProxyRefusedError } from "./proxy.ts";

const NO_CONNECTION = /^(ECONNREFUSED|ENOTFOUND|EHOSTUNREACH|ENETUNREACH|EPROTO|ERR_SSL_\w+)$/;
const BAD_CERTIFICATE = /CERT|UNABLE_TO_VERIFY|UND_ERR_PRX_TLS/;

/** The error has a code that `whyUnreachable` explains. */
export function meansUnreachable(error: unknown): boolean {
  const code = codeOf(error);
  return code === PROXY_REFUSED || BAD_CERTIFICATE.test(code) || NO_CONNECTION.test(code);
}

/**
 * The cause and the remedy, if an error from `HttpClient.send` means that no request can reach `origin`.
 * Undefined for a failure that may pass, such as a dropped connection.
 */
export function whyUnreachable(
  error: unknown,
  origin: string,
  { proxyVariable }: Pick<HttpClient, "proxyVariable">,
): string | undefined {
  if (error instanceof ProxyRefusedError) {
    const suspect = error.status === 407 ? "the user name and password in" : "the base URL, NO_PROXY and";
    return `The proxy answered ${error.status} for ${origin}. Check ${suspect} ${proxyVariable}.`;
  }
  const code = codeOf(error);
  if (BAD_CERTIFICATE.test(code)) {
    const owner = proxyVariable ? `${origin} or of its proxy` : origin;
    return `The certificate of ${owner} is not trusted (${code}). For a private CA, name its PEM file in NODE_EXTRA_CA_CERTS.`;
  }
  if (!NO_CONNECTION.test(code)) return undefined;
  const suspects = proxyVariable
    ? `the base URL, the proxy in ${proxyVariable}, and NO_PROXY`
    : "the base URL, and that the server is up";
  return `Cannot reach ${origin} (${code}). Check ${suspects}.`;
}

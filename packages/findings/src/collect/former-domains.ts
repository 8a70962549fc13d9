// A list that covers the whole account loses a domain's records when the domain is no longer watched.
// Nothing was fixed, so they must not be resolved.
import { bareHost } from "../reading/host-name.ts";

const hostsIn = (values: string[]): Set<string> => new Set(values.flatMap((value) => bareHost(value) ?? []));

/** `a.example.com` gives itself, `example.com` and `com`. */
function domainsOf(host: string): string[] {
  const labels = host.split(".");
  return labels.map((_, index) => labels.slice(index).join("."));
}

/** The test says that a record names a host under a former domain, and none under a watched one. */
export function formerDomainTest(
  former: string[],
  watched: string[],
): ((recordJson: string) => boolean) | undefined {
  if (former.length === 0) return undefined;
  const [formerDomains, watchedDomains] = [hostsIn(former), hostsIn(watched)];
  return (recordJson) => {
    const words = recordJson.split(/[^\p{L}\p{M}\d_.-]+/u).filter((word) => word.includes("."));
    const domains = [...hostsIn(words)].flatMap(domainsOf);
    return (
      domains.some((domain) => formerDomains.has(domain)) &&
      !domains.some((domain) => watchedDomains.has(domain))
    );
  };
}

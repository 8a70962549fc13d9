// Finds the API's exchanges in a recording, under whatever base URL they have.
import { type HarEntry, readHar } from "./har.ts";
import type { TrafficJudge } from "./judge.ts";

const MAX_BASE_PATH_PARTS = 20;

/** Each URL that this one is below, from its origin on. */
function parentsOf({ origin, pathname }: URL): string[] {
  const parts = pathname.split("/", MAX_BASE_PATH_PARTS);
  return parts.slice(1).map((_, index) => origin + parts.slice(0, index + 1).join("/"));
}

function findBaseUrls(judge: TrafficJudge, entries: HarEntry[]): string[] {
  return entries.flatMap(({ method, url }) => {
    const basePath = judge.routes.baseOf(method, url.pathname);
    return basePath === undefined ? [] : url.origin + basePath;
  });
}

/** With `onlyBaseUrl`, a server that only looks like the API is skipped too. */
export async function judgeRecording(judge: TrafficJudge, file: string, onlyBaseUrl?: string): Promise<void> {
  const all = await readHar(file);
  const entries = all.filter((entry) => entry !== undefined);
  const baseUrls = new Set(onlyBaseUrl ? [onlyBaseUrl] : findBaseUrls(judge, entries));
  const baseUrlOf = ({ url }: HarEntry): string | undefined =>
    parentsOf(url).findLast((each) => baseUrls.has(each));
  // Chromium leaves the header out unless it is told otherwise. One that is there shows that none was left out.
  const showsKeys = new Set(entries.filter(({ headers }) => headers.authorization).map(baseUrlOf));

  for (const [index, entry] of all.entries()) {
    const baseUrl = entry && baseUrlOf(entry);
    if (!entry || baseUrl === undefined) {
      judge.skip();
      continue;
    }
    const { method, url, headers, wasNotSent } = entry;
    const target = (url.origin + url.pathname).slice(baseUrl.length) + url.search;
    const mayHideKey = !headers.authorization && (wasNotSent || !showsKeys.has(baseUrl));
    const request = { baseUrl, method, target, headers, mayHideKey, ...(await entry.requestBody()) };
    judge.add({ place: `Entry ${index + 1} of the recording`, request, response: await entry.response() });
  }
}

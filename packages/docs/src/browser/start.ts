// What runs in the reader's browser.
import type { OpenApiDocument } from "../openapi.ts";
import { shellWord } from "../shell.ts";
import { setUpControls } from "./controls.ts";
import { find } from "./dom.ts";
import { guardFragment } from "./fragment.ts";
import { setUpMenu } from "./menu.ts";
import { setUpNavigation } from "./navigation.ts";
import { renderRedoc } from "./redoc.ts";
import { createSearch, type SearchTerms } from "./search.ts";

export interface SiteData {
  /** The contract as it is published, for the download. */
  contractJson: string;
  spec: OpenApiDocument;
  /** By the id of an operation, or of a section of the guide. */
  searchTerms: Record<string, SearchTerms>;
}

const SYSTEM_FONT = "system-ui, sans-serif";

const REDOC_OPTIONS = {
  downloadFileName: "openapi.json",
  expandResponses: "200",
  hideFab: true,
  jsonSamplesExpandLevel: 4,
  pathInMiddlePanel: true,
  // After the curl and the client samples, which run as they are.
  payloadSampleIdx: 2,
  sanitize: true,
  theme: {
    typography: {
      fontFamily: SYSTEM_FONT,
      headings: { fontFamily: SYSTEM_FONT, fontWeight: "600" },
      code: { fontFamily: "ui-monospace, Menlo, Consolas, monospace", wrap: true },
    },
  },
};

/**
 * Points the first call at the mock that serves this page, if one does. Such a mock sets `data-mock-key` on the
 * body to `default` or `custom`. It never sends a custom key, because anyone can read the page.
 */
function pointAtServingMock({ info, servers: [server] }: OpenApiDocument): void {
  const { mockKey } = document.body.dataset;
  if (!mockKey) return;
  // The browser's own address is right behind a port mapping too, where the mock's is not.
  const url = location.origin + location.pathname.replace(/\/docs\/?$/, "");
  info.description = info.description.replace(server.url, () => shellWord(url));
  if (mockKey === "custom") info.description = info.description.replace("=test-key", "=YOUR_MOCK_KEY");
  server.url = url;
}

async function start({ contractJson, spec, searchTerms }: SiteData): Promise<void> {
  guardFragment();
  pointAtServingMock(spec);
  const downloadDefinitionUrl = URL.createObjectURL(new Blob([contractJson], { type: "application/json" }));
  const store = await renderRedoc(spec, { ...REDOC_OPTIONS, downloadDefinitionUrl }, find("main"));

  const search = createSearch(store.menu.flatItems, searchTerms);
  store.search.search = async (query) => search(query);
  find(".api-content").id = "content";
  setUpMenu();
  setUpControls();
  setUpNavigation(store, search);
}

start(JSON.parse(find("#site-data").textContent));

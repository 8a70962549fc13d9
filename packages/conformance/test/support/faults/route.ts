import { refusal, replace } from "../proxy.ts";
import { keyed, whenOverlapping } from "../tampers.ts";
import { action, fault, only } from "./fault.ts";

export const route = [
  fault("route/answers", "refuses its method", () => () => refusal(405)),
  // Nothing says what id a ransomware group's detail takes, so its 404 proves nothing.
  fault("route/answers", "is gone", () => () => refusal(404), { where: ({ id }) => id !== "getRansomGroup" }),
  fault("route/answers", "answers 500", () => () => refusal(500)),
  fault("route/answers", "answers 503 for good", () => () => refusal(503)),
  fault("route/answers", "redirects", () => () => ({ status: 302, headers: { location: "/login" } })),
  fault("route/answers", "drops the connection", () => () => ({ status: 0, drop: true })),
  fault("route/answers", "refuses the right key", () => () => refusal(401)),
  fault(
    "route/answers",
    "answers 500 on its last page",
    () =>
      ({ query }, send) =>
        query.page === "3" ? refusal(500) : send(),
    {
      where: ({ envelope }) => envelope === "page",
    },
  ),
  fault("route/answers", "refuses the stated request", () => keyed(() => refusal(400)), {
    where: ({ id, action }) =>
      action === "delete" ||
      ["getRansomStats", "getCve", "listPaymentCards", "listWatchlistGroups", "listBinEntries"].includes(id),
  }),
  fault(
    "route/answers",
    "misses a stated field",
    () => keyed(() => refusal(422, "A title of 1 to 80 characters is required")),
    only("createWatchlistGroup", "createRansomEntry", "updateKeywordEntry"),
  ),
  fault("route/answers", "answers 500 for an unknown id", () => replace(404, refusal(500)), {
    ...only("getCve", "getRansomGroup"),
    alongside: "errors/unknown-id",
  }),
  fault(
    "route/answers",
    "answers 500 to creates that arrive together",
    () => whenOverlapping(() => refusal(500)),
    {
      ...action("create"),
      alongside: "writes/concurrent",
      onlyWarns: true,
    },
  ),
  fault("route/answers", "stores, then answers 500", () => replace(200, refusal(500)), action("create")),
];

// Takes one response of someone else's for a walk of one page, so that the rules of a walk can judge it.
import { requiredParameters } from "@threat-intel/model";
import { type ListWalk, type Page, toPage } from "../../discovery/walk.ts";
import { isUsableResponse, oncePerExchange } from "../../http/exchange.ts";
import { skip } from "../../http/outcome.ts";
import type { ExchangeRule } from "../check.ts";
import type { PagingRule } from "./rule.ts";

const walkOf = oncePerExchange((exchange): ListWalk<Page> => {
  const { operation, params = {} } = exchange.request;
  const asked = params.page ?? "";
  const page =
    toPage(exchange, /^\d{1,15}$/.test(asked) ? Number(asked) : undefined) ??
    skip("the body is not in the paged envelope");
  // Any other parameter may be a cursor, so that the last page is not the whole list.
  const isFirst = Object.keys(params).length === requiredParameters(operation).length;
  const end = page.paging.hasMore ? "limit" : isFirst ? "last-page" : "broken";
  return {
    first: exchange,
    last: exchange,
    pages: [page],
    recordCount: page.size,
    end,
  };
});

export const lonePageRule = ({ judgeLonePage, isWithinOnePage }: PagingRule): ExchangeRule | undefined =>
  judgeLonePage && {
    isPartial: !isWithinOnePage,
    appliesTo: isUsableResponse,
    judge: (exchange) => judgeLonePage(walkOf(exchange)),
  };

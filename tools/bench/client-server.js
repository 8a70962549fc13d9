// The least server that the client's benchmark needs, so that the client is what gets measured.
// `total` in the query is the number of pages, and `delay` the milliseconds that each takes.
import { createServer } from "node:http";

const PAGE_SIZE = 50;

createServer((request, response) => {
  const { pathname, searchParams } = new URL(request.url ?? "", "http://bench");
  response.setHeader("content-type", "application/json");
  if (!pathname.endsWith("/cves")) {
    response.end('{"assets":2,"bins":2,"keywords":2,"domains":2,"executives":2,"ransomes":2}');
    return;
  }
  const page = Number(searchParams.get("page") ?? 1);
  const totalPages = Number(searchParams.get("total"));
  const data = Array.from({ length: PAGE_SIZE }, (_, row) => ({
    cve_id: `CVE-2099-${page * PAGE_SIZE + row}`,
    base_severity: "HIGH",
    match_status: "confirmed",
    matched_assets: ["www.example.com"],
  }));
  const hasMore = page < totalPages;
  const paging = {
    hasMore,
    nextPage: hasMore ? page + 1 : null,
    pageSize: PAGE_SIZE,
    totalPages,
    currentPage: page,
  };
  const body = JSON.stringify({ data, paging });
  const delay = Number(searchParams.get("delay"));
  if (delay) setTimeout(() => response.end(body), delay);
  else response.end(body);
}).listen(Number(process.argv.at(-1)), "127.0.0.1");

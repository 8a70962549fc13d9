// `profile openapi` on a few learnt servers. `npm run bench -- dialects` tries them all.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { runCommand } from "../../support/dialects/commands.ts";
import { documentProblems } from "../../support/dialects/document.ts";
import { dialectNumbered, problemsOnFirstDay } from "../../support/dialects/first-day.ts";
import { startExpressService } from "../../support/express-service/index.ts";
import { dialect, learnt } from "./support.ts";

async function documentOf(server) {
  const { file } = await learnt(server, { allowWrites: true });
  const out = `${file}.openapi.json`;
  expect((await runCommand(["profile", "openapi", file, "--out", out], server)).code).toBe(0);
  return { file, source: readFileSync(out, "utf8") };
}

test.each([
  ...[1, 2, 3, 30].map(dialectNumbered),
  ...["JSON:API", "Laravel, paginator"].map((framework) => ({ seed: 5, framework })),
])("the document of %j passes other tools, and fits all that the server said", async (options) => {
  expect(await problemsOnFirstDay(options, { withDocument: true })).toEqual([]);
});

test("a wrong document is found out", async () => {
  const server = await dialect({ seed: 1, framework: "Laravel, paginator", length: 11 });
  const { file, source } = await documentOf(server);
  const first = server.exchanges.length;
  await runCommand(["export", "ports", "--out", `${file}.out`], server, file);
  async function problemsAfter(edit) {
    const document = JSON.parse(source);
    edit(document.components.schemas, document.paths);
    const edited = JSON.stringify(document);
    return (await documentProblems(edited, server.exchanges, server.exchanges.slice(first))).join("\n");
  }

  expect(await problemsAfter(() => {})).toBe("");
  expect(await problemsAfter(({ Port }) => Object.assign(Port.properties.id, { type: "integer" }))).toMatch(
    /^listPorts, 200: .*id must be integer/,
  );
  expect(await problemsAfter(({ HostPage }) => HostPage.required.push("paging"))).toMatch(
    /listHosts, 200: .*paging/,
  );
  expect(
    await problemsAfter((_, paths) => delete paths["/api/v1/watchlists/create"].post.responses[201]),
  ).toBe("createWatchlistGroup, 201: it is not described");
  expect(await problemsAfter((_, paths) => delete paths["/health"].get.summary)).toMatch(
    /^operation-summary/,
  );
  const sent = server.exchanges.find(({ url }) => url.pathname.endsWith("/ports"));
  const misspelt = { ...sent, url: new URL("?pgae=2", sent.url) };
  expect(await documentProblems(source, [], [misspelt])).toEqual([
    "listPorts, request: the parameter pgae is not described",
  ]);
});

test("the document of a server that shares no code with the dialects fits it too", async () => {
  const service = await startExpressService();
  onTestFinished(service.close);
  const exchanges = [];
  const recorder = createServer(async (request, response) => {
    const { method, headers } = request;
    const [url, sent] = [new URL(request.url, service.url), await text(request)];
    const reply = await fetch(url, { method, headers, body: sent || undefined });
    const [status, answer] = [reply.status, await reply.text()];
    exchanges.push({ method, url, body: sent && JSON.parse(sent), status, headers: {}, text: answer });
    response.writeHead(status, { "content-type": "application/json" }).end(answer);
  });
  await new Promise((resolve) => recorder.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => recorder.close().closeAllConnections());
  const target = { url: `http://127.0.0.1:${recorder.address().port}`, apiKey: service.apiKey };

  const { file, source } = await documentOf(target);
  const first = exchanges.length;
  expect((await runCommand(["export", "all", "--out", `${file}.out`], target, file)).code).toBe(0);

  expect(await documentProblems(source, exchanges, exchanges.slice(first))).toEqual([]);
  expect(JSON.parse(source).components.schemas.Credential.required).toContain("login");
});

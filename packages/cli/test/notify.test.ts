import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { account, runInProcess, scratch } from "./harness.ts";

const SECRET_PATH = "/hooks/s3cret-path";

/** It answers with each of `statuses` in turn, and then with 200. For 0 it drops the connection. */
async function chatServer(...statuses) {
  const posts = [];
  const server = createServer(async (request, response) => {
    posts.push({ url: request.url, type: request.headers["content-type"], body: await json(request) });
    const status = statuses.shift() ?? 200;
    if (status === 0) response.destroy();
    else response.writeHead(status, { location: "/elsewhere", "retry-after": "0" }).end(request.url);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return { posts, origin: `http://127.0.0.1:${server.address().port}` };
}

async function notifyingExport(moreEnv) {
  const { env, requests } = await account({ records: 2 });
  const out = scratch();
  const args = [
    "export",
    "credentials",
    "--out",
    out,
    "--notify",
    "high",
    "--json",
    join(out, "summary.json"),
  ];
  return { out, requests, run: (...flags) => runInProcess([...args, ...flags], { ...env, ...moreEnv }) };
}

test("a failed post exits 1 and is sent by the next run, and the URL is never shown", async () => {
  const { posts, origin } = await chatServer(404, 302, 0);
  const { out, run } = await notifyingExport({ THREAT_INTEL_WEBHOOK_URL: origin + SECRET_PATH });

  for (const problem of ["answered 404", "answered 302", "Cannot reach the webhook"]) {
    const { code, all } = await run();
    expect([code, all]).toEqual([1, expect.stringContaining(problem)]);
    const files = readdirSync(out, { recursive: true, withFileTypes: true }).filter((file) => file.isFile());
    const stored = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "latin1"));
    expect(all + stored.join()).not.toContain("s3cret");
  }
  expect([(await run()).code, (await run()).code]).toEqual([0, 0]);

  const post = {
    url: SECRET_PATH,
    type: "application/json",
    body: { text: expect.stringContaining("(4 high)") },
  };
  expect(posts).toEqual([post, post, post, post]);
});

test("the message has no password, even with --reveal-secrets", async () => {
  const { posts, origin } = await chatServer();
  const { out, run } = await notifyingExport({ THREAT_INTEL_WEBHOOK_URL: origin });
  await run("--reveal-secrets");
  const { email, password } = JSON.parse(
    readFileSync(join(out, "credentials.ndjson"), "utf8").split("\n")[0],
  );
  expect(posts[0].body.text).toContain(email);
  expect(posts[0].body.text).not.toContain(password);
});

test("the post goes through the proxy", async () => {
  const [chat, proxy] = [await chatServer(), await chatServer()];
  const url = chat.origin.replace("127.0.0.1", "localhost") + SECRET_PATH;
  const env = { THREAT_INTEL_WEBHOOK_URL: url, http_proxy: proxy.origin, no_proxy: "127.0.0.1" };
  expect((await (await notifyingExport(env)).run()).code).toBe(0);
  expect([chat.posts, proxy.posts]).toMatchObject([[], [{ url }]]);
});

test.each([undefined, "s3cret"])("with the URL %j, nothing is requested", async (url) => {
  const { run, requests } = await notifyingExport({ THREAT_INTEL_WEBHOOK_URL: url });
  const { code, all } = await run();
  expect([code, all]).toEqual([2, expect.stringContaining("THREAT_INTEL_WEBHOOK_URL")]);
  expect(all).not.toContain("s3cret");
  expect(await requests()).toEqual([]);
});

test("notify retries a 429 or a 5xx, gives up in the end, and shares its position with export --notify", async () => {
  const { posts, origin } = await chatServer(500, 500, 500, 500, 429, 503);
  const { env } = await account({ records: 2 });
  const out = scratch();
  const run = (...args) => runInProcess(args, { ...env, THREAT_INTEL_WEBHOOK_URL: origin });
  const notify = (...flags) => run("notify", out, "--min-severity", "high", "--format", "json", ...flags);
  await run("export", "credentials", "--out", out);

  expect(await notify()).toMatchObject({ code: 1, stderr: expect.stringContaining("answered 500") });
  const dryRun = JSON.parse((await notify("--dry-run")).stdout);
  expect(await notify()).toMatchObject({ code: 0, stdout: "Posted 4 findings in 1 message.\n" });
  await run("export", "credentials", "--out", out, "--notify", "high");
  expect(posts.map(({ body }) => body)).toEqual(Array(7).fill(dryRun));
});

test("a key file that cannot be read is posted, and fails the folder's status until a run works", async () => {
  const { posts, origin } = await chatServer();
  const { out, run } = await notifyingExport({ THREAT_INTEL_WEBHOOK_URL: origin });
  const status = (...flags) => runInProcess(["status", out, ...flags]);
  await run();
  expect(await status("--max-age", "5m")).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^OK.*credentials +read/s),
  });

  expect((await run("--api-key-file", join(out, "absent"), "--notify-format", "teams")).code).toBe(2);
  expect(JSON.stringify(posts[1].body)).toMatch(/AdaptiveCard.*failed.*--api-key-file/);
  const { code, stdout } = await status("--format", "json");
  expect([code, JSON.parse(stdout)]).toMatchObject([
    1,
    { version: 1, ok: false, problems: [expect.stringContaining("could not start")] },
  ]);

  await run();
  expect([(await status()).code, posts[2].body.text]).toEqual([0, expect.stringContaining("works again")]);

  await runInProcess(["export", "credentials", "--out", out, "--notify", "high"]);
  expect(await status()).toMatchObject({ code: 1, stdout: expect.stringContaining("WEBHOOK_URL") });
});

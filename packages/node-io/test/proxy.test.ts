import { expect, test, vi } from "vitest";
import { chooseProxy } from "../src/proxy.ts";

const ignore = () => {};
const variableFor = (url, env, warn = ignore) => chooseProxy(new URL(url), env, warn)?.variable;

test("HTTP_PROXY counts in capitals too", () => {
  expect(variableFor("http://ti.test", { HTTP_PROXY: "proxy.test:3128" })).toBe("HTTP_PROXY");
});

test.each([
  ["*.corp.test", undefined],
  ["api.corp.test:443", undefined],
  ["api.corp.test:8443", "HTTPS_PROXY"],
])("NO_PROXY also takes %s", (NO_PROXY, variable) => {
  expect(variableFor("https://api.corp.test", { HTTPS_PROXY: "proxy.test", NO_PROXY })).toBe(variable);
});

// curl documents these, but some of its releases miss them.
test.each(["::1", "0:0:0:0:0:0:0:1", "::/64", "[::1]:443"])("NO_PROXY=%s covers [::1]", (NO_PROXY) => {
  expect(variableFor("https://[::1]", { HTTPS_PROXY: "proxy.test", NO_PROXY })).toBeUndefined();
});

test("a SOCKS proxy is ignored, with a warning that leaves out its password", () => {
  const warn = vi.fn();
  expect(
    variableFor("https://ti.test", { ALL_PROXY: "socks5h://me:hunter2@proxy.test" }, warn),
  ).toBeUndefined();
  expect(warn.mock.calls).toEqual([
    ["ALL_PROXY names a SOCKS proxy, which is not supported and is ignored."],
  ]);
});

test.each([
  ["proxy.test", "http://proxy.test:1080", undefined],
  ["http://proxy.test:80/", "http://proxy.test", undefined],
  ["https://me:123@proxy.test", "https://proxy.test", `Basic ${btoa("me:123")}`],
  ["me:p%40ss%@[::1]:3128", "http://[::1]:3128", `Basic ${btoa("me:p@ss%")}`],
])("the proxy %s is at %s", (HTTPS_PROXY, origin, authorization) => {
  const proxy = chooseProxy(new URL("https://ti.test"), { HTTPS_PROXY }, ignore);
  expect([proxy.url.href, proxy.authorization]).toEqual([`${origin}/`, authorization]);
});

test.each(["//me:hunter2@", "ftp://proxy.test", "http://proxy.test:port"])("%s is refused", (HTTPS_PROXY) => {
  expect(() => variableFor("https://ti.test", { HTTPS_PROXY })).toThrow(
    /^HTTPS_PROXY is not a URL. Write it like http:\/\/proxy.example:3128.$/,
  );
});

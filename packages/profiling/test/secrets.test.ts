import { expect, test } from "vitest";
import { inferFields } from "../src/fields/infer.ts";
import { findSecrets } from "../src/fields/secrets.ts";
import { usualRole } from "../src/names/roles.ts";

const hex = (n) => `${(n + 10).toString(16)}f3a9c1e`.repeat(4).slice(0, 32);

/** The roles that twelve credentials get. `password`, if they have it, is known to be one. */
function rolesOf(make) {
  const credentials = Array.from({ length: 12 }, (_, n) => make(n));
  const fields = inferFields(credentials);
  if (fields.password) fields.password.role = "password";
  return Object.fromEntries(findSecrets(fields, credentials).roles);
}

const roleOf = (name, make) => rolesOf((n) => ({ password: `Hunter${n}!`, [name]: make(n) }))[name];

test.each([
  ["x", (n) => `202603${10 + n}`],
  ["x", (n) => `${10 + n}/03/2026 9:15:02 PM`],
  ["x", (n) => `March ${n + 1}, 2026`],
  ["x", (n) => `Tue, ${10 + n} Mar 2026 10:12:00 GMT`],
  ["x", (n) => `17723598${10 + n}`],
  ["x", (n) => `.sso${n}.example.com`],
  ["x", (n) => `DESKTOP-K${n}Q2M1X`],
  ["x", (n) => `C:\\Users\\u${n}\\run.exe`],
  ["x", (n) => `Windows 10 Pro (${19_000 + n}) x64`],
  ["x", (n) => `0000000${n % 10}-94eb-4812-aa51-7b206a88c73c`],
  ["x", (n) => ["Vidar", "Raccoon", "Chat: Logs | VIP"][n % 3]],
  ["x", (n) => `SALES-NB-0${n}`],
  ["x", (n) => `${8000 + n} MB`],
  ["x", (n) => (n % 4 ? `user${n}@example.com` : `user19${n}`)],
  ["hwid", hex],
  ["computer_name", (n) => `john19${n}`],
  ["city", (n) => `Town ${"ABCDEFGHIJKL"[n]}`],
])("%s with values like %s is context", (name, make) => expect(roleOf(name, make)).toBe("none"));

test.each([
  ["x", hex],
  ["x", (n) => hex(n % 2)],
  ["x", (n) => `word${"abcdefghijkl"[n]}`],
  ["x", () => "Welcome1"],
  ["x", () => "4821"],
  ["x", (n) => `March20${10 + n}`],
  ["x", (n) => (n === 5 ? "Summer24!" : `2026-03-${10 + n}`)],
  ["x", () => "bob:sunshine"],
  ["label", (n) => `Summer${n}!`],
  ["label", (n) => `Hunter${n}!`],
  ["session", (n) => `0000000${n % 10}-94eb-4812-aa51-7b206a88c73c`],
])("%s with values like %s is a secret", (name, make) => expect(roleOf(name, make)).toBe("secret"));

test("a password in another language has the role, so that its reuse shows", () => {
  expect(["пароль", "haslo", "passwords"].map((name) => usualRole(name))).toEqual([
    "password",
    "password",
    "secret",
  ]);
});

test("under a container, only the secret is a secret, however it repeats", () => {
  const record = {
    cookies: [{ name: "sid", domain: ".example.com", value: "yes" }],
    top_passwords: [{ name: "Rex", count: 2 }],
  };
  expect(rolesOf(() => record)).toEqual({
    "cookies[].name": "none",
    "cookies[].domain": "none",
    "cookies[].value": "secret",
    "top_passwords[].name": "secret",
  });
});

test("with context set aside, the one field that is left is the password", () => {
  expect(rolesOf((n) => ({ a: `DESKTOP-${n}AB`, b: `202603${10 + n}`, source: `Hunter${n}` }))).toEqual({
    a: "none",
    b: "none",
    source: "password",
  });
});

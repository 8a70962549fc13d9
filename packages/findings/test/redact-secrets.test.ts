import { createHmac } from "node:crypto";
import { contractModel } from "@threat-intel/model/contract";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRedactor } from "../src/index.ts";
import { redactorFor } from "../src/redact/redactor.ts";

const key = "ab".repeat(32);
const model = contractModel();
const print = (secret) =>
  `redacted:${createHmac("sha256", key).update(`secret\n${secret}`).digest("hex").slice(0, 16)}`;

/** The store redacts its records again when the settings change, so every case must also bear a second pass. */
function redact(record, source = "credentials", options = {}) {
  const redactor = redactorFor(model, { key, ...options });
  const redacted = redactor.redact(record, source);
  expect(redactor.redact(redacted, source)).toBe(redacted);
  return redacted;
}

test("a fingerprint is as released", () => {
  const released = { key: "203f4b3444b5cd214660a63af4b4a0c9c988e3001ae96f008368878ff932d51b" };
  expect(createRedactor(released).redact({ password: "hunter2-Zoë" })).toEqual({
    password: "redacted:014950ecfb24e323",
  });
});

test("the original stays as it is, and a record with no secret is not copied", () => {
  const record = JSON.parse('{"__proto__":{"password":"a"},"tags":["x"]}');
  const before = JSON.stringify(record);
  expect(JSON.stringify(redact(record))).toBe(`{"__proto__":{"password":"${print("a")}"},"tags":["x"]}`);
  expect(JSON.stringify(record)).toBe(before);
  expect(redact(record.tags)).toBe(record.tags);
});

describe("by name", () => {
  const anywhere = `password Password2 plain_passwd passwordHash pwd user-pass accessToken API_KEY client_secret
    cookies NTLMHash mot_de_passe contraseña pswd пароль haslo hasło 密码 user_Şifre`;
  test.each(anywhere.split(/\s+/))("%s is a secret in any record, at any depth", (name) => {
    const record = { a: [{ [name]: "hunter2" }], [name]: { old: ["other", 1234, null, ""] } };
    expect(redact(record, "ports")).toEqual({
      a: [{ [name]: print("hunter2") }],
      [name]: { old: [print("other"), print("1234"), null, ""] },
    });
  });

  const leaked = `plaintext cleartext credential userpass hash nt_hash passhash social_security_number SSN
    hash_md5 hashSha256 plaintext_value credential_value ssn_number PHPSESSID backup_codes
    passport_number bank_account iban national_id driversLicense mothers_maiden_name`;
  test.each(leaked.split(/\s+/))("%s is a secret in leaked data only", (name) => {
    const record = { [name]: "hunter2" };
    expect(redact(record)).toEqual({ [name]: print("hunter2") });
    expect(createRedactor({ key }).redact(record)).toEqual({ [name]: print("hunter2") });
    expect(redact(record, "vulnerabilities")).toBe(record);
  });

  test("a digest is a secret in a credential, and not in a document", () => {
    expect(redact({ sha1: "ab" })).toEqual({ sha1: print("ab") });
    expect(redact({ sha1: "ab" }, "documents")).toEqual({ sha1: "ab" });
  });

  test("a hash may be an object or a number, and a credential may have a value", () => {
    expect(redact({ hashes: { nt: "a" }, hash: 12, credential: { user: "bob", value: "b" } })).toEqual({
      hashes: { nt: print("a") },
      hash: print("12"),
      credential: { user: "bob", value: print("b") },
    });
  });

  test("look-alikes stay", () => {
    const record = {
      password_strength: "weak",
      has_password: true,
      passwordless: 0,
      num_cookies: 12,
      has_pwd: "yes",
      cookie_domain: ".example.com",
      authorization_service: { url: "https://sso.example.com/", region: "eu" },
      secretary: "Al",
      mapping: "x",
      hash_type: "md5",
      file_hash: "d41d8cd9",
      credential_id: "c1",
      credentials: [{ email: "bob@example.com" }],
      tracking: "x",
    };
    expect(redact(record)).toEqual(record);
    expect(redact({ passwords: 12, credentials: 40 }, "dataleaks.stats")).toEqual({
      passwords: 12,
      credentials: 40,
    });
  });

  test.each([
    [{ name: "Password" }, "value"],
    [{ Name: "password" }, "Value"],
    [{ type: "password" }, "value"],
    [{ field_name: "password" }, "field_value"],
    [{ id: "passwd" }, "text"],
    [{ name: "login form", type: "password" }, "value"],
  ])("the label %j marks its %s", (label, name) => {
    const other = { name: "city", value: "Oslo" };
    expect(redact([{ ...label, [name]: "pw" }, other])).toEqual([{ ...label, [name]: print("pw") }, other]);
  });

  test("the user names fields in any spelling, and a secret wins over an exemption", () => {
    const options = { redactFields: ["user.mothersName", "both"], keepFields: ["Token", "both"] };
    const record = { Mothers_Name: "Ann", both: "x", token: { text: "a:b 4111111111111111", both: "y" } };
    expect(redact(record, "credentials", options)).toEqual({
      Mothers_Name: print("Ann"),
      both: print("x"),
      token: { text: "a:b 4111111111111111", both: print("y") },
    });
  });
});

describe("by form", () => {
  const jwt = "eyJhbGciOiJub25lIn0.eyJzdWIiOiJib2IifQ.c2ln";
  const isFoundIn = (source) => (form, secret) => {
    const withSecret = (value) => form.split("§").join(value);
    for (const name of ["note", "email", "host"])
      expect(redact({ [name]: withSecret(secret) }, source)).toEqual({ [name]: withSecret(print(secret)) });
  };

  test.each([
    ["https://bob:§@host/", "pw"],
    ["https://bob:§@host:8443/x", "p@ss"],
    ["https://bob:§@host/", "p/w#1"],
    ["ftp://bob@example.com:§@host/", "123456"],
    ["mongodb://bob:§@a.example.com:27017,b.example.com:27017/db", "pw"],
    ["redis://:§@host", "pw"],
    ["https://host/login?user=bob&password=§&next=1", "pw"],
    ["bob@example.com:§", "correct horse"],
    ["seen as bob@example.com:§ in a paste", "a:b"],
    ["URL: https://host\r\nPassword: §\r\nUser: bob", "two words"],
    ['{"user":"bob","password":"§"}', 'a\\"b'],
    ["https://host/?user[password]=§", "pw"],
    ["https://host/?next=%2Fin%3Fpwd%3D§%26a%3D1", "pw"],
    ["https://host/?next=ftp%3A%2F%2Fbob%3A§%40host", "pw"],
    ["bob:§@db.example.com:5432/app", "hunter2"],
    ["<user>bob</user><password>§</password>", "two words"],
    ["//bob:§@host/", "pw"],
    ["host.example password=§", "pw"],
    ["mysql --password=§ --quick", "pw"],
    ["deploy --db-password='§' now", "two words"],
    ["java -Dpassword=§ -jar app.jar", "pw"],
    ["https:\\/\\/bob:§@host\\/", "pw"],
    ["see bob:§@db.example.com/app", "hunter2"],
    ["bob@example.xn--p1ai:§", "pw"],
    ["bob%40example.com:§", "pw"],
    ["git@example.com:§", "pw"],
    ["?ctl00_ContentPlaceHolder1_LoginUser_txtLoginPassword=§", "pw"],
    ["Password   : §", "pw"],
    ["'password' => '§'", "pw"],
    ['{\\"password\\":\\"§\\"}', "pw"],
    ['{"name": "password", "value": "§"}', "pw"],
    ['<input name="password" value="§">', "pw"],
    ["<password>§</password>", "<![CDATA[pw]]>"],
    ['curl -H "Authorization: §"', "Bearer abc"],
    ["got § back", jwt],
    ["bob §", `$2y$10$${"a".repeat(53)}`],
    ["key §", "-----BEGIN PRIVATE KEY-----\nAAAA\n-----END PRIVATE KEY-----"],
  ])("in any record, %j with %j", isFoundIn("vulnerabilities"));

  test.each([
    ["https://bob:§@host/", "pw"],
    ["https://bob:§@host:8443/x", "p@ss"],
    ["https://bob:§@host/", "p/w#1"],
    ["redis://:§@host", "pw"],
    ["https://host/login?user=bob&password=§&next=1", "pw"],
    ["bob@example.com:§", "correct horse"],
    ["seen as bob@example.com:§ in a paste", "a:b"],
    ["got § back", jwt],
    ["bob@example.com:§", "1234"],
    ["bob@example.com|§", "pw"],
    ["https://host/login:bob:§", "pw"],
    ["https://host.example:bob@example.com:§", "pw"],
    ["host.example/login:bob:§", "pw"],
    ["android://abc==@com.example/:bob:§", "pw"],
    ["pw1:§", "1234"],
    ["bob@example.com : §", "pw"],
    ["bob@example.com,§", "pw"],
    ["bob@example.com\t§", "pw"],
    ["https://host/login:+15551234:§", "pw"],
    ["https://host/login|bob|§", "pw"],
    ["https://host/login bob:§", "pw"],
    ["192.0.2.1:8080:bob:§", "pw"],
    ["https://host/login:12345:§", "pw"],
    ["https://host/login|bob@example.com|§", "pw"],
    ["https://host/login?lang=en&p=§", "hunter2!"],
    ["https://host/#§", "hunter2!"],
  ])("%j with %j explains all of a credential's text", isFoundIn("credentials"));

  test("an escaped password has the fingerprint of the password", () => {
    expect(redact("https://host/?pwd=a%40b")).toBe(`https://host/?pwd=${print("a@b")}`);
  });

  test.each([
    "https://host:8443/@bob",
    "https://host:8443/?email=bob@example.com",
    "https://[2001:db8::1]:8443/a@b",
    "ssh://root@host.example.com:22/",
    "git@github.com:org/repo.git",
    "a@example.com;b@example.com",
    "bob@example.com: please call",
    "a@example.com,b@example.com",
    "https://a.example https://b.example",
    "https://host/at/10:30:00",
    "secret.example.com:443",
    "mailto:alice@example.com",
    "Settings > Password > Change",
    "mysql --user bob --password --quick",
    "https://host/reset-password:1",
    "2025-01-01T10:30:00Z",
  ])("%s is no form", (text) => expect(redact({ text }, "vulnerabilities")).toEqual({ text }));

  test("a vulnerability's name is prose", () => {
    const record = {
      template_name: "Exposed token: GitHub",
      host: "root@db.example.com:5432",
      info: { name: "Authorization: bypass", description: "Cookie: missing the Secure flag" },
      via: "vault-token:8200",
      remedy: "Do not use the --token option",
    };
    expect(redact(record, "vulnerabilities")).toBe(record);
    const { name } = redact({ name: "Default password: Adm1n!23 is set" }, "vulnerabilities");
    expect(name).toBe(`Default password: ${print("Adm1n!23")} is set`);
  });

  test("a field's name is searched too", () => {
    expect(JSON.stringify(redact({ "bob@example.com:hunter2": 1 }))).not.toContain("hunter2");
  });
});

describe("repeated in the same record", () => {
  test("a password that is just the domain of an address goes from free text only", () => {
    const stays = {
      email: "bob@example.com",
      contact: "al@example.com",
      username: "example",
      host: "example.com",
      domain: "example.com",
      userid: "example-1",
      url: "https://example.com/",
      site: "example.com",
      page: "example.com/login",
      source_host: "mail.example.com",
      seen: "as Bob <bob@example.com>",
    };
    const record = { ...stays, note: "uses example, or a%20b%20cd", password: "example", token: "a b cd" };
    expect(redact(record)).toEqual({
      ...stays,
      note: `uses ${print("example")}, or ${print("a b cd")}`,
      password: print("example"),
      token: print("a b cd"),
    });
  });

  test.each([
    ["bob@example.com:§", "example", "example"],
    ["bob:§", "hunter2", "hunter2"],
    ["https://§.example.com/", "hunter2", "hunter2"],
    ["§x@example.com", "hunter2", "hunter2"],
    ["it is §.Then", "Summer@2024", "Summer@2024"],
    ["?q=§", "a b!cd", "a+b%21cd"],
    ["it is §", 'ab"cd\\', 'ab\\"cd\\\\'],
    ["it is §.", " hunter2 ", "hunter2"],
  ])("in %j, the password %j as %j", (form, password, spelling) => {
    expect(redact({ password, note: form.replace("§", spelling) }).note).toBe(
      form.replace("§", print(password)),
    );
  });

  test("a password goes from the account, an id, a number and a key too", () => {
    const record = {
      login: "bob:482913",
      username: "482913",
      id: "a-482913",
      pin_id: 482913,
      by: { 482913: 1 },
    };
    expect(JSON.stringify(redact({ ...record, password: "482913" }))).not.toContain("482913");
  });

  test("the name of an address, a placeholder and the name of a field stay", () => {
    for (const password of ["dana.smith", "unknown", "password", "username"]) {
      const login = { email: "dana.smith@example.com", username: "dana.smith", os: "unknown" };
      expect(redact({ logins: [{ ...login, password }] })).toEqual({
        logins: [{ ...login, password: print(password) }],
      });
    }
  });

  test("a card's secret leaves no fingerprint there either", () => {
    expect(redact({ pinblock: "0412AC89AB", note: "is 0412AC89AB" }).note).toBe("is redacted");
  });

  test("from six characters", () => {
    expect(redact({ password: "admin", note: "admin" }).note).toBe("admin");
  });

  test("a password that a form would cut short goes whole", () => {
    expect(redact({ password: "ab&cd ef", raw: "https://host/?password=ab&cd ef" }).raw).toBe(
      `https://host/?password=${print("ab&cd ef")}`,
    );
  });

  test("whatever the secrets and the text around them", () => {
    const secret = fc.string({
      unit: fc.constantFrom(..."GHé&@ :/%"),
      minLength: 6,
      maxLength: 90,
      size: "max",
    });
    const redactor = redactorFor(model, { key });
    const property = fc.property(fc.array(secret, { minLength: 1 }), fc.string(), (passwords, around) => {
      const marked = passwords.map((password) => `!${password}Z`);
      const { note } = redactor.redact({ passwords: marked, note: marked.join(around.replace(/[Z:]/g, "")) });
      expect(note).not.toContain("Z");
    });
    fc.assert(property, { seed: 3, numRuns: 200 });
  });
});

describe("under a container", () => {
  test("only the secret is a secret", () => {
    const login = { name: "Shop", url: "https://shop.example/", username: "bob", times_used: 3 };
    const cookie = {
      name: "sid",
      domain: ".example.com",
      expires_utc: "2027-03-04T02:22:08",
      httpOnly: true,
    };
    const withSecrets = (shown) => ({
      passwords: [{ ...login, password: shown("a"), previous: shown("b") }],
      cookies: [{ ...cookie, value: shown("c") }],
      creds: { bob: shown("hunter2"), host: "db2000" },
      items: [{ ...cookie, value: shown("d") }],
      top_passwords: [{ name: shown("e"), count: 3 }],
    });
    expect(redact(withSecrets(String))).toEqual(withSecrets(print));
  });

  test("all of it is, if the user says so", () => {
    expect(redact({ cookies: [{ domain: "a" }] }, "credentials", { redactFields: ["cookies"] })).toEqual({
      cookies: [{ domain: print("a") }],
    });
  });

  test.each(["credentials", "dataleaks.stats"])("a key may be the password in %s", (source) => {
    const withSecrets = (shown) => ({
      top_passwords: { [shown("sunshine")]: 3, [shown("password")]: 2 },
      passwords: { [shown("dragon")]: 1, total: 6 },
    });
    expect(redact(withSecrets(String), source)).toEqual(withSecrets(print));
  });
});

test("a password that the service has masked is marked", () => {
  expect(redact({ password: "Sum*******", old_password: "a*b" })).toEqual({
    password: `${print("Sum*******")} (masked)`,
    old_password: print("a*b"),
  });
});

describe("under a profile", () => {
  const fields = {
    who: { role: "account" },
    "auth.value": { role: "password" },
    "extra.*": { role: "secret" },
    token_source: { role: "none" },
    blob: { type: "string" },
    ref: { identifies: true },
  };
  const profile = { version: 1, operations: { listCredentials: { fields } } };
  const under = (record, source) => createRedactor({ key, profile }).redact(record, source);

  test.each(["credentials", "dataleaks.credentialsByEmail"])("roles decide in %s", (source) => {
    const stays = { who: "bob", token_source: "web", ref: "r1", count: 3, created_at: "2025", userid: "u" };
    expect(
      under({ ...stays, auth: { value: 7 }, extra: { a: "b" }, blob: "c", added: ["d"] }, source),
    ).toEqual({
      ...stays,
      auth: { value: print("7") },
      extra: { a: print("b") },
      blob: print("c"),
      added: [print("d")],
    });
  });

  test("other leaked data has its secrets' names, and no unexplained fields", () => {
    expect(under({ leaks: [{ value: "a", blob: "c" }] }, "getVictimProfile")).toEqual({
      leaks: [{ value: print("a"), blob: "c" }],
    });
  });
});

describe("warnings", () => {
  test("a named field that matches nothing, and credentials with no secret", () => {
    const redactor = createRedactor({ redactFields: ["plaintxt", "plaintxt"] });
    expect(redactor.warnings()).toEqual([]);
    redactor.redact({ login: "bob", clave: "x", has_password: true }, "credentials");
    expect(redactor.warnings()).toMatchObject([
      { reason: "unmatched-field", field: "plaintxt" },
      { reason: "no-secret-recognized", message: expect.stringContaining("clave, has_password, login") },
    ]);
    redactor.redact({ plain_txt: [] }, "credentials");
    expect(redactor.warnings()).toMatchObject([{ reason: "unexplained-text", fields: ["clave"] }]);
  });

  test("an unknown source is refused", () => {
    expect(() => redact({}, "credential")).toThrow('Did you mean "credentials"?');
  });
});

// At this length, quadratic time would run into the test's time limit.
test.each([
  "a",
  "1",
  "1 ",
  "1111 ",
  "a@a.aa:",
  "://a:",
  "@a.",
  "pw=",
  'pw="',
  "eyJ",
  "$1$",
  "\n",
  "*",
  "a://a:1\n",
  "aA",
  "@a,",
  "//a:",
  "<pw><![CDATA[",
])("200 kB of %j takes linear time", (unit) => {
  const text = unit.repeat(200_000 / unit.length);
  const record = { password: `${text.slice(0, 100_000)}!`, note: text, [text]: 1 };
  expect(redact(record).password).toContain(print(record.password));
});

import { expect, test } from "vitest";
import { fold, withoutAccents } from "../src/fold.ts";
import { html } from "../src/html.ts";

test("values stay text in HTML, and markup nests", () => {
  const items = ["<b>", "\u001b\u202e'"].map((text) => html`<li>${text}</li>`);
  expect(html`<ul>${items}${false}${undefined}${0}</ul>`.source).toBe(
    "<ul><li>&#60;b&#62;</li><li>\ufffd\ufffd&#39;</li>0</ul>",
  );
});

test("folding ignores case, width and what nobody sees, and keeps accents", () => {
  expect(fold(" Ｚoe\u0308\u200b\u00a0 Ltd ")).toBe("zoë ltd");
});

test("only accents are taken off", () => {
  expect(withoutAccents("Société हिंदी")).toBe("Societe हिंदी");
});

import { beforeAll, describe, expect, test } from "vitest";
import { seriousViolations } from "../support/accessibility.ts";
import { operations } from "../support/workspace.ts";
import { openSite, siteUrl } from "./support.ts";

/** Redoc's menu items show an HTTP method or their children, which their labels leave out. */
const REDOCS_OWN_VIOLATION = /^label-content-name-mismatch: <li [^>]*data-item-id/;

describe.each([1280, 390])("at %i px", (width) => {
  let page;
  let trouble;
  beforeAll(async () => {
    ({ page, trouble } = await openSite(siteUrl, width));
  });

  const press = (key) => page.keyboard.press(key);
  const focusedName = () =>
    page.evaluate(() => (document.activeElement.ariaLabel ?? document.activeElement.textContent).trim());
  const focusedTag = () => page.evaluate(() => document.activeElement.localName);

  async function tabTo(name, mostPresses = 25) {
    for (let presses = 0; presses < mostPresses; presses++) {
      await press("Tab");
      if ((await focusedName()) === name) return;
    }
    throw new Error(`"${name}" is more than ${mostPresses} presses of Tab away`);
  }

  async function expectFocusOnHeading(title) {
    expect([await focusedTag(), await focusedName()]).toEqual(["h2", title]);
    expect(Math.abs((await page.locator(":focus").boundingBox()).y)).toBeLessThan(200);
  }

  /** Pastes into a text box, as a reader would into a terminal. */
  async function clipboard() {
    const other = await page.context().browser().newPage();
    await other.setContent("<textarea></textarea>");
    await other.focus("textarea");
    await other.keyboard.press("ControlOrMeta+v");
    const text = await other.inputValue("textarea");
    await other.close();
    return text;
  }

  test("the first stop is a link past the menu, and the first call is close behind it", async () => {
    await tabTo("Skip to content", 1);
    await press("Enter");
    expect(await focusedTag()).toBe("h1");
    await tabTo("Copy", 3);
    await press("Enter");
    expect(await clipboard()).toMatch(/^export THREAT_INTEL_BASE_URL=.*\nexport .*\ncurl .*\n.*API_KEY"\s*$/);
  });

  test("an operation is chosen in the menu, and its samples are copied", async () => {
    await page.focus("#skip-link");
    if (width === 390) {
      await tabTo("Menu", 1);
      await press("Enter");
    }
    await tabTo("Exposure");
    await press("Enter");
    await tabTo("List subdomains", 3);
    await press(" ");
    await expectFocusOnHeading("List subdomains");

    await tabTo("Copy", 3);
    await press("Enter");
    expect((await clipboard()).trim()).toBe("npx threat-intel api exposure.subdomains");
    await tabTo("curl");
    await tabTo("Copy", 1);
    await press("Enter");
    expect(await clipboard()).toMatch(/^curl "\$THREAT_INTEL_BASE_URL\/api\/v1\/exposure\/subdomains"/);
    await press("Shift+Tab");
    await press("ArrowRight");
    await tabTo("Copy", 1);
    await press("Enter");
    expect(await clipboard()).toContain("of ti.exposure.subdomains()");
  });

  test("the search is a shortcut away, and Enter takes the best result or the chosen one", async () => {
    await press("Control+k");
    await page.keyboard.type("listPorts");
    await press("Enter");
    await expectFocusOnHeading("List open ports");

    await press("Control+k");
    await page.keyboard.type("409");
    await page.locator('[data-role="search:results"]').getByText("Watch a keyword").waitFor();
    for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "Enter"]) await press(key);
    await expectFocusOnHeading("Watch a BIN");
  });

  test("an operation's authorization unfolds", async () => {
    await tabTo("Authorizations:", 4);
    await press("Enter");
    await page.getByText("HTTP Authorization Scheme").waitFor();
    expect(await page.locator(":focus").getAttribute("aria-expanded")).toBe("true");
  });

  test("a link in the guide takes the focus along", async () => {
    await page.locator('[id="section/Quotas"] a[href="#operation/createKeywordEntry"]').focus();
    await press("Enter");
    await expectFocusOnHeading("Watch a keyword");
  });

  test.runIf(width === 390)(
    "the open menu keeps the focus out of the page, and Escape closes it",
    async () => {
      await press("Control+k");
      expect(await page.locator("#content").isVisible()).toBe(false);
      await press("Escape");
      expect([await focusedName(), await page.locator("#menu").isVisible()]).toEqual([
        "Watch a keyword",
        false,
      ]);
    },
  );

  test.each([
    ["Control+k", "Escape"],
    ...(width === 390
      ? [
          ["Menu", "Escape"],
          ["Menu", "Menu"],
        ]
      : []),
  ])("%s, %s and Tab keep the place of a reader who scrolled", async (...steps) => {
    await page.locator('[id="operation/listHosts"]').evaluate((section) => section.scrollIntoView());
    const before = await page.evaluate(() => scrollY);
    for (const step of [...steps, "Tab"]) await (step === "Menu" ? page.click("#menu-button") : press(step));
    expect(await page.locator("#content :focus").count()).toBe(1);
    expect(await page.evaluate(() => scrollY)).toBe(before);
  });

  test("no path, table or code block is cut off", async () => {
    const cutOff = (selector) =>
      page.locator(selector).evaluateAll((all) => all.map((each) => each.scrollWidth > each.clientWidth));
    expect(await cutOff("#content .http-verb + span")).toEqual(operations.map(() => false));
    expect(new Set(await cutOff('html, #content pre, [id^="section/"] table'))).toEqual(new Set([false]));
  });

  test("axe-core finds nothing serious in our own parts", async () => {
    const violations = await seriousViolations(page);
    expect(violations.filter((violation) => !REDOCS_OWN_VIOLATION.test(violation))).toEqual([]);
  });

  test("all that made no other request and no error", () => {
    expect(trouble).toEqual([]);
  });
});

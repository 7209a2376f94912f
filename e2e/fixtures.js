import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { adopt, appPages, inApp, StaticHost } from "./support/app.js";
import { DESKTOP } from "./support/devices.js";
import { Site } from "./support/site.js";

export * from "./support/api.js";
export * from "./support/board.js";
export * from "./support/devices.js";
export { expect };

/** Collects a browser's uncaught errors and breaches of the Content-Security-Policy. */
function watch(context, faults) {
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
}

export const test = base.extend({
  /** Whether the pages are the app's, from a static host. */
  isApp: [false, { option: true, scope: "worker" }],

  page: ({ page, isApp }, use) => use(isApp ? adopt(page) : page),

  site: [
    async ({ isApp }, use) => {
      const site = await new (isApp ? StaticHost : Site)().start();
      await use(site);
      await site.remove();
    },
    { scope: "worker" },
  ],

  /** A site that no other test has left anything on. */
  emptySite: async ({ site: _ }, use) => {
    const site = await new Site().start();
    await use(site);
    await site.remove();
  },

  baseURL: ({ site }, use) => use(site.url),

  faults: [
    async ({ context }, use) => {
      const faults = [];
      watch(context, faults);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  /** `await person(PHONE)` is a page in a browser of its own. */
  person: async ({ browser, faults, isApp }, use) => {
    const contexts = [];
    await use(async (device = DESKTOP) => {
      const context = await browser.newContext(device);
      contexts.push(context);
      watch(context, faults);
      return context.newPage().then(isApp ? adopt : undefined);
    });
    for (const context of contexts) await context.close();
  },
});

/** The page is at a path of the site, or at the app's address for that. */
export const expectAt = (page, path) =>
  expect(page).toHaveURL(appPages.has(page) ? inApp(path) : path);

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const status = (page) => page.getByRole("region", { name: "State of the game" });
export const seat = (page, number) => page.locator(".players li").nth(number - 1);

/** axe-core finds nothing, light or dark, and nothing sticks out at the side. */
export async function expectAccessible(page) {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    // Only colours differ in the dark.
    if (colorScheme === "dark") axe.withRules(["color-contrast", "link-in-text-block"]);
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
    expect(found, `${page.url()}, ${colorScheme}`).toEqual([]);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, page.url()).toBeLessThanOrEqual(page.viewportSize().width);
}

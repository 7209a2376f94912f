import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/support/browser.js";
import { DESKTOP } from "./e2e/support/devices.js";

export default defineConfig({
  testDir: "e2e",
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  // Only a hang should reach these, even on a machine that is busy with other work.
  timeout: 240_000,
  expect: { timeout: 40_000 },
  // The tests of play and study run on the site and in the app, but for those tagged @site.
  projects: [
    { name: "site", testIgnore: "app.spec.js" },
    {
      name: "app",
      testMatch: ["app.spec.js", "{boards,endings,games,table}.spec.js", "study/*.spec.js"],
      grepInvert: /@site/,
      // Only tests of the service worker wait for it to fetch everything.
      use: { isApp: true, serviceWorkers: "block" },
    },
  ],
  use: {
    ...DESKTOP,
    launchOptions,
    actionTimeout: 40_000,
    // Whole games need not wait for marbles to hop. Tests of motion ask for it.
    reducedMotion: "reduce",
    screenshot: "only-on-failure",
  },
});

// What only the app does. Its play and study are tested with the site's own tests.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { api, button, expect, openTable, piece, play, status, test } from "./fixtures.js";
import { APP, adopt, StaticHost } from "./support/app.js";
import { launchOptions } from "./support/browser.js";
import { BINARY, Site } from "./support/site.js";

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const stones = (page) => page.locator("#board .piece:not(.pending)");
const releaseOf = (page) =>
  page.evaluate(() => document.querySelector("script[src]").src.match(/release-\w+/)[0]);

test("a first game needs under 600 kB, and the whole app under 4 MB", async ({ page, site }) => {
  site.served.clear();
  await page.goto("/");
  await button(page, "Play the computer").first().click();
  await play(page, "e5");
  await expect(stones(page)).toHaveCount(2);
  expect(site.compressedBytes).toBeLessThan(600_000);
  const files = readdirSync(APP, { recursive: true }).map((it) => join(APP, it));
  const sizes = files
    .filter((it) => statSync(it).isFile())
    .map((it) => gzipSync(readFileSync(it)).length);
  expect(sizes.reduce((sum, it) => sum + it)).toBeLessThan(4_000_000);
});

test("the bench signature is the native one, with SIMD and without", async ({ page, person }) => {
  const { signature } = JSON.parse(execFileSync(BINARY, ["bench", "--json"]));
  expect(await api(page, "/bench")).toMatchObject({ signature, instructions: "simd128" });
  const old = await person();
  await old.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await old.goto("/");
  await expect(old.getByText("no WebAssembly SIMD")).toBeVisible();
  expect(await api(old, "/bench")).toMatchObject({ signature, instructions: "portable" });
});

test("with no network, games outlive a restart, go on, and download", async () => {
  const [host, profile] = [await new StaticHost().start(), mkdtempSync(join(tmpdir(), "yavali-"))];
  const options = { ...launchOptions, baseURL: host.url, serviceWorkers: "allow" };
  let browser = await chromium.launchPersistentContext(profile, options);
  let page = adopt(browser.pages()[0]);
  const id = await openTable(page, "yavalath", ["me", "me"], { moves: "e4 a1 e5 a3" });
  await isKept(page);
  await browser.close();
  await host.remove();

  browser = await chromium.launchPersistentContext(profile, options);
  page = adopt(browser.pages()[0]);
  await page.goto("/");
  await page.locator(`a[href$="/t/${id}"]`).first().click();
  await play(page, "e6");
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.locator("#mistakes")).toContainText("e6??");
  await openTable(page, "yali:advanced", ["computer:3", "me"]);
  await expect(status(page)).toContainText("Your move");
  await page.goto("/games");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download your games" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain("e4 a1 e5 a3 e6");
  await browser.close();
  rmSync(profile, { recursive: true });
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("an update leaves an open game on its own release, and keeps what is stored", async ({
    page,
    context,
  }) => {
    const host = await new StaticHost().start();
    await page.goto(`${host.url}index.html`);
    await button(page, "Play the computer").first().click();
    await isKept(page);
    const [old, read] = [await releaseOf(page), host.read];
    host.read = async (path) => {
      if (path.startsWith(old)) throw new Error("gone");
      const content = await read(path.replace("release-new", old));
      return path.includes("/")
        ? content
        : Buffer.from(String(content).replaceAll(old, "release-new"));
    };
    await page.evaluate(async () => {
      const changed = new Promise((resolve) =>
        navigator.serviceWorker.addEventListener("controllerchange", resolve),
      );
      (await navigator.serviceWorker.ready).update();
      await changed;
    });
    // The computer's worker and weights are first fetched now.
    await play(page, "e5");
    await expect(stones(page)).toHaveCount(2);
    expect(await releaseOf(page)).toBe(old);

    await host.remove();
    const next = adopt(await context.newPage());
    await next.goto(page.url());
    await expect(stones(next)).toHaveCount(2);
    expect(await releaseOf(next)).toBe("release-new");
  });

  test("a site offers the app, and leads to it when the network is gone", async ({
    page,
    context,
  }) => {
    const site = await new Site({ YAVALI_APP: APP }).start();
    await page.goto(`${site.url}/lobby`);
    await isKept(page);
    await site.remove();
    await context.setOffline(true);
    await page.getByRole("link", { name: "No network?" }).click();
    await button(page, "Play the computer").first().click();
    await play(page, "e5");
    await expect(stones(page)).toHaveCount(2);
  });
});

test("two tabs see each other's moves, and only one of two moves for a ply is kept", async ({
  page,
  context,
}) => {
  const id = await openTable(page, "yavalath", ["me", "me"]);
  const other = adopt(await context.newPage());
  await other.goto(`/t/${id}`);
  const send = (tab, move) => api(tab, `/tables/${id}/moves`, { ply: 0, move });
  const outcomes = await Promise.allSettled([send(page, "a1"), send(other, "i5")]);
  expect(outcomes.map((it) => it.status).sort()).toEqual(["fulfilled", "rejected"]);
  await expect(stones(other)).toHaveCount(1);
  await play(other, "e5");
  await expect(piece(page, "e5")).toBeVisible();
  await Promise.all([page, other].map((tab) => openTable(tab, "yali", ["me", "me"])));
  expect((await api(page, "/me/tables")).tables).toHaveLength(3);
});

for (const [fault, sabotage] of Object.entries({
  refused: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  },
  full: () => {
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
  },
}))
  test(`storage that is ${fault} is named, and the game goes on`, async ({ page }) => {
    await page.addInitScript(sabotage);
    await page.goto("/");
    await button(page, "Play the computer").first().click();
    await expect(status(page)).toBeVisible();
    await expect(page.getByText("storage is full or refused")).toBeVisible();
    await play(page, "e5");
    await expect(stones(page)).toHaveCount(2);
    await page.reload();
    await expect(stones(page)).toHaveCount(2);
  });

test("workers that die or trap are begun again, from the stored game", async ({ page }) => {
  await openTable(page, "yavalath", ["me", "computer:1"]);
  const deaths = [() => self.close(), () => Object.assign(JSON, { parse: () => null.trap })];
  for (const [turn, death] of deaths.entries()) {
    for (const worker of page.workers()) await worker.evaluate(death).catch(() => {});
    const { scene } = await api(page, "/me/tables").then(({ tables }) =>
      api(page, `/tables/${tables[0].id}`),
    );
    await play(
      page,
      scene.legal.find((it) => !scene.losing.includes(it)),
    );
    await expect(stones(page)).toHaveCount(2 * turn + 2);
  }
});

test("the query of a site's link opens the same position", async ({ page }) => {
  await page.goto("index.html?variant=yavalath:compact&moves=d4,a1");
  await expect(piece(page, "a1")).toHaveAttribute("data-look", "black");
});

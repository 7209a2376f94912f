// Measures the app in Chromium, beside the native binary. See docs/app.md.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { api } from "../e2e/support/api.js";
import { adopt, StaticHost } from "../e2e/support/app.js";
import { launchOptions } from "../e2e/support/browser.js";
import { BINARY } from "../e2e/support/site.js";

const host = await new StaticHost().start();
const browser = await chromium.launch(launchOptions);
const page = adopt(await browser.newPage({ baseURL: host.url, serviceWorkers: "block" }));

await page.goto("/");
await page.getByRole("button", { name: "Play the computer" }).first().click();
await page.locator('#board [data-cell="e5"]').click();
await page.locator("#board .piece").nth(1).waitFor();
console.log(
  `fetched until the computer's first reply: ${Math.round(host.compressedBytes / 1000)} kB`,
);

for (let run = 0; run < 3; run++) {
  const native = JSON.parse(execFileSync(BINARY, ["bench", "--json"])).nodes_per_second;
  const own = (await api(page, "/bench")).nodes_per_second;
  console.log(`nodes a second: ${own} against ${native}, ${Math.round((100 * own) / native)}%`);
}

await page.goto("/analysis?variant=yavalath:five-not-four&moves=c3");
await page.locator("#lines li").first().waitFor();
const longest = await page.evaluate(async () => {
  const tasks = [0];
  new PerformanceObserver((it) =>
    tasks.push(...it.getEntries().map((task) => task.duration)),
  ).observe({ type: "longtask" });
  await new Promise((resolve) => setTimeout(resolve, 40_000));
  return Math.max(...tasks);
});
console.log(`longest task over 50 ms in 40 s of analysis: ${longest || "none"}`);

const { processInfo } = await (await browser.newBrowserCDPSession()).send(
  "SystemInfo.getProcessInfo",
);
for (const { id } of processInfo.filter((it) => it.type === "renderer")) {
  const [, own] = readFileSync(`/proc/${id}/status`, "utf8").match(/RssAnon:\s*(\d+)/);
  console.log(`the tab's own memory: ${Math.round(own / 1000)} MB`);
}

// The next stream gets the same worker, so its first word comes only once the search has stopped.
await page.goto("/rules/yali");
const waits = await page.evaluate(async () => {
  const { listen } = await import(
    new URL("live.js", document.querySelector('script[src$="web/header.js"]').src)
  );
  const [waits, line] = [[], "/api/analysis/live?variant=yavalath:five-not-four&moves="];
  for (const move of "a1 a2 a3 b1 b2 b3 c1 c2 c3 d1 d2".split(" ")) {
    const began = performance.now();
    let hangUp;
    await new Promise((resolve) => {
      hangUp = listen(line + move, () => resolve(), resolve);
    });
    waits.push(Math.round(performance.now() - began));
    await new Promise((resolve) => setTimeout(resolve, 500));
    hangUp();
  }
  return waits.slice(1);
});
console.log(`from a new position to its first evaluation, in ms: ${waits.join(" ")}`);
await browser.close();
await host.remove();

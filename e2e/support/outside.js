import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test as base, expect } from "../fixtures.js";
import { Site } from "./site.js";

/** It is only written in links. Nothing connects to it. */
const PUBLIC_URL = "https://club.example";

/** Tests of a site that sends its pushes and mail to stand-ins. */
export const test = base.extend({
  /** The stand-ins for a push service and a mail server. */
  outside: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const script = `${import.meta.dirname}/../../tests/site/harness/outside.js`;
      const child = spawn(process.execPath, [script], { stdio: ["pipe", "pipe", "inherit"] });
      const ports = JSON.parse(await once(createInterface(child.stdout), "line"));
      await use({ push: `http://127.0.0.1:${ports.http}`, smtp: `smtp://127.0.0.1:${ports.smtp}` });
      child.stdin.end();
    },
    { scope: "worker" },
  ],
  site: [
    async ({ outside }, use) => {
      const settings = {
        YAVALI_PUSH_ORIGIN: outside.push,
        YAVALI_PUBLIC_URL: PUBLIC_URL,
        YAVALI_SMTP: outside.smtp,
        YAVALI_MAIL_FROM: "games@club.example",
      };
      const site = await new Site(settings).start();
      await use(site);
      await site.remove();
    },
    { scope: "worker" },
  ],
});

/** The latest message at `address`, once one fits. */
export async function arrival(address, fits) {
  let found;
  await expect
    .poll(async () => {
      found = (await (await fetch(address)).json()).findLast(fits);
      return found;
    })
    .toBeTruthy();
  return found;
}

export async function linkIn(outside, subject) {
  const { text } = await arrival(`${outside.push}/mail`, (mail) => mail.subject.includes(subject));
  return text.match(/https:\S+/g).map((link) => link.replace(PUBLIC_URL, ""));
}

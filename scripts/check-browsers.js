// Tries the app in a browser that Playwright cannot drive: it installs, loses the network, restarts,
// finishes a game of each kind and reviews it. Usage: node scripts/check-browsers.js firefox|webkit
// Firefox needs geckodriver; WebKit needs WebKitWebDriver and a display, such as xvfb-run's.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { callInApp, inApp, StaticHost } from "../e2e/support/app.js";

const profile = mkdtempSync(join(tmpdir(), "yavali-"));
const BROWSERS = {
  firefox: ["geckodriver", { "moz:firefoxOptions": { args: ["-headless", "-profile", profile] } }],
  webkit: ["WebKitWebDriver", {}],
};
const [program, alwaysMatch] = BROWSERS[process.argv[2]];

const spare = await new StaticHost().start();
const { origin, port } = new URL(spare.url);
await spare.remove();
const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
let session = "";

async function command(path, body, method = "POST") {
  const response = await fetch(`${origin}/session${session}${path}`, {
    method,
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(value.message);
  return value;
}

async function until(what, attempt) {
  let cause;
  for (let tries = 0; tries < 600; tries++, await sleep(200)) {
    const answer = await attempt().catch((error) => {
      cause = error;
    });
    if (answer) return answer;
  }
  throw new Error(`gave up waiting until ${what}`, { cause });
}

/** As the page's own code, since a driver's scripts do not see its import map. */
const run = (code, ...args) =>
  command("/execute/sync", {
    script: "return window.eval(arguments[0])(...arguments[1])",
    args: [`(${code})`, args],
  });
const shows = (selector) =>
  until(selector, () => run((it) => Boolean(document.querySelector(it)), selector));

async function open() {
  const made = await until("the browser opens", () =>
    command("", { capabilities: { alwaysMatch } }),
  );
  session = `/${made.sessionId}`;
  console.log(made.capabilities.browserName, made.capabilities.browserVersion);
}

async function close() {
  if (session) await command("", undefined, "DELETE");
  session = "";
}

/** Makes the first legal move that goes forward or is safe, and says whether the game is over. */
function step() {
  const board = document.querySelector("#board");
  const rows = (move) => move.match(/\d+/g) ?? [];
  const isGood = (move) => !board.scene.losing.includes(move) && rows(move)[0] !== rows(move)[1];
  board.play(board.legal.find(isGood) ?? board.legal.at(-1));
  return document.querySelector("game-table").dataset.status === "over";
}

const host = await new StaticHost().start();
const visit = (path) => command("/url", { url: host.url + inApp(path) });
try {
  await open();
  await visit("/");
  await until("the app is kept", () => run(() => Boolean(navigator.serviceWorker.controller)));
  await host.remove();
  // WebKit's driver forgets all storage with the session.
  if (process.argv[2] === "firefox") await close().then(open);
  for (const variant of ["yavalath", "yavalath:3p", "yali:rows=6"]) {
    await visit("/");
    await shows("main");
    const seats = ["me", "computer:3", ...(variant.includes("3p") ? ["computer:2"] : [])];
    const { id } = await run(callInApp, ["POST", "/api/tables", { variant, seats }]);
    await visit(`/t/${id}`);
    await until("the game ends", () => run(step));
    await visit(`/t/${id}/review`);
    await shows("#graph svg");
    console.log(`${variant}: played and reviewed with no network`);
  }
} finally {
  await close();
  await host.remove();
  driver.kill();
  rmSync(profile, { recursive: true });
}

// Every page, in the states that have the most to say. Each tour calls `look(page, name)` at each
// stop. Nothing is found by its words, so a tour runs in any language.

import { expect } from "@playwright/test";
import { api, openTable, sendMoves, signUp, startGame } from "./api.js";
import { gesture } from "./board.js";
import { opening, SWAP, THREE, YALI } from "./games.js";

/** What people type is not in Latin letters, to tell it from the site's own words. */
const [ADA, BOB, TYPED] = ["Ада", "Боб", "Привет"];

async function visit(page, look, paths) {
  for (const path of paths) {
    await page.goto(path, { waitUntil: "networkidle" });
    await look(page, path);
  }
}

async function lookAtDialogs(page, look) {
  for (const dialog of await page.locator("dialog").all()) {
    await dialog.evaluate((it) => it.showModal());
    await look(page, `dialog ${await dialog.getAttribute("id")}`);
    await dialog.evaluate((it) => it.close());
  }
}

async function newcomer([page], look) {
  await visit(page, look, ["/", "/lobby", "/games", "/account", "/account/reset", "/tournaments"]);
  await visit(page, look, ["/leaderboards/yavalath", "/about", "/app", "/t/none", "/nowhere"]);
  await visit(page, look, ["/rules/yavalath", "/rules/yali", "/rules/yali/strategy"]);
  await page.locator(".spoiler summary").click();
  await look(page, "spoiler");
  await visit(page, look, ["/rules/yavalath/centre"]);
  await page.locator("[popovertarget=menu]").click();
  await look(page, "menu");
  for (const game of ["yavalath", "yali"]) {
    await page.goto(`/new?game=${game}`, { waitUntil: "networkidle" });
    await page.locator("#new-game summary").click();
    await page.locator("[name=clock][value=live]").check();
    await look(page, `new ${game}`);
  }
  await page.goto("/account");
  await page.locator("#sign-in [name=name]").fill(TYPED);
  await page.locator("#sign-in [name=password]").fill(TYPED);
  await page.locator("#sign-in button").click();
  await expect(page.locator("#sign-in .error")).not.toBeEmpty();
  await look(page, "refused");
}

async function oneScreen([page], look) {
  await api(page, "/guests", {});
  const tables = {
    computer: ["yali", ["me", "computer:3"]],
    swap: ["yavalath:swap", ["me", "me"], { moves: "e5" }],
    won: ["yavalath:swap", ["me", "me"], { moves: SWAP }],
    out: [
      "yavalath:3p",
      ["me", "me", "me"],
      { moves: opening(THREE, 8), clock: { initial: 3000, increment: 5 } },
    ],
    placed: ["yavalath:3p", ["me", "me", "me"], { moves: THREE }],
    edge: ["yali", ["me", "me"], { moves: opening(YALI, 12) }],
    home: ["yali", ["me", "me"], { moves: YALI }],
  };
  for (const [name, table] of Object.entries(tables)) {
    await openTable(page, ...table);
    await expect(page.locator(".status h2")).not.toBeEmpty();
    await look(page, name);
  }
  await openTable(page, "yavalath", ["me", "me"]);
  await gesture(page, "e5");
  await expect(page.locator(".moves li")).toHaveCount(1);
  await page.locator("move-input input").fill("e5");
  await page.keyboard.press("Enter");
  await page.locator(".actions :has([href='#icon-flag'])").first().click();
  await look(page, "resigning");
}

async function online([page, rival], look) {
  const [name, rivalName] = [await signUp(page, ADA), await signUp(rival, BOB)];
  const terms = { rated: true, clock: { days: 3 } };
  const id = await openTable(page, "yavalath", ["me", "open"], terms);
  await expect(page.locator(".invitation button").first()).toBeVisible();
  await look(page, "inviting");
  await visit(rival, (it) => look(it, "invited"), [`/t/${id}`]);
  await api(rival, `/tables/${id}/join`, {});
  await sendMoves([page, rival], id, "e5 a1 c3");
  await api(rival, `/tables/${id}/chat`, { text: TYPED });
  await api(rival, `/tables/${id}/draw`, {});
  await expect(page.locator(".status .answers > button:visible")).toHaveCount(2);
  await page.locator(".chat summary").click();
  await expect(page.locator("player-tools button")).toHaveCount(2);
  await look(page, "offer");

  await api(page, `/tables/${id}/refuse`, {});
  await page.locator(".actions :has([href='#icon-edit'])").first().click();
  for (const move of ["g3", "g4"]) await gesture(page, move);
  await page.locator(".status .primary:visible").waitFor();
  await look(page, "scratch");
  await page.locator(".status .primary:visible").click();
  await expect(page.locator(".plans li")).toHaveCount(1);
  await look(page, "plans");

  await api(rival, `/tables/${id}/resign`, {});
  await api(rival, `/tables/${id}/rematch`, {});
  await visit(page, (it) => look(it, "rematch"), [`/t/${id}`]);
  await startGame([page, rival], "yali:advanced", terms);
  await startGame([rival, page], "yali", terms);
  await api(rival, "/tables", { variant: "yali", seats: ["me", `player:${name}`] });
  await api(rival, "/tables", { variant: "yavalath:3p", seats: ["me", "open", "computer:2"] });
  await api(page, "/me/tokens", { label: TYPED });
  await visit(page, look, ["/", "/games", "/lobby", "/leaderboards/yavalath", "/account"]);
  await visit(page, look, ["/account/notices", "/account/bot", "/account/blocks"]);
  await visit(page, (it) => look(it, "profile"), [`/players/${rivalName}`]);
  await page.locator("player-tools button").first().click();
  await look(page, "reporting");
}

async function tournament([page, guest], look) {
  await signUp(page, ADA);
  await visit(page, look, ["/tournaments/new"]);
  const terms = { name: TYPED, format: "swiss", rounds: 2, variant: "yavalath", pause: 3600 };
  const { id } = await api(page, "/tournaments", { ...terms, clock: { days: 1 } });
  const path = `/tournaments/${id}`;
  await visit(guest, (it) => look(it, "entering"), [path]);
  await api(guest, "/guests", {});
  for (const player of [page, guest]) await api(player, `${path}/join`, {});
  await visit(page, (it) => look(it, "entries"), [path]);
  await api(page, `${path}/start`, {});
  await visit(page, (it) => look(it, "round"), [path]);
  const { table } = (await api(page, path)).pairings[0].games[0];
  await api(guest, `/tables/${table}/resign`, {});
  await visit(page, (it) => look(it, "tournament table"), [`/t/${table}`]);
  await visit(page, (it) => look(it, "standings"), [path]);
  await visit(page, look, ["/tournaments"]);
}

async function learning([page], look) {
  await visit(page, look, [
    "/learn/yavalath",
    "/learn/yali",
    "/puzzles?game=yali",
    "/puzzles/daily",
  ]);
  await page.locator("#solution").click();
  await page.locator("#coach[data-stage=solved]").waitFor();
  await look(page, "solved");
  await visit(page, look, ["/analysis", "/analysis?variant=yali&moves=a1-a3"]);
  await page.locator("#start-edit").evaluate((tool) => tool.click());
  await look(page, "editor");
  const id = await openTable(page, "yavalath:swap", ["me", "me"], { moves: SWAP });
  await page.goto(`/t/${id}/review`);
  await page.locator("[data-mark]").first().waitFor();
  await look(page, "review");
  await page.locator("a[href^='/mistakes']").first().click();
  await page.locator("#coach[data-stage=begin]").waitFor();
  await look(page, "mistake");
  await visit(page, look, ["/explorer", "/drill"]);
}

async function studies([page, pupil], look) {
  await signUp(page, ADA);
  await visit(page, look, ["/studies"]);
  await page.goto("/analysis?moves=e5,a1");
  await page.locator("#save-study").evaluate((tool) => tool.click());
  await page.locator("dialog[open] input").first().fill(TYPED);
  await look(page, "saving");
  await page.keyboard.press("Enter");
  await page.waitForURL(/\/s\//, { waitUntil: "networkidle" });
  await look(page, "study");
  await lookAtDialogs(page, look);
  await visit(pupil, look, [page.url()]);
  await visit(page, look, ["/studies"]);
}

async function moderation([page, rival], look, site) {
  const [name, player] = [await signUp(page, ADA), await signUp(rival, BOB)];
  const table = await startGame([page, rival], "yali");
  await api(rival, `/tables/${table}/chat`, { text: TYPED });
  await page.request.post("/api/reports", { data: { player, table, text: TYPED } });
  site.command("account", "promote", name);
  await expect(() => api(page, "/mod/reports")).toPass();
  await visit(page, look, ["/mod"]);
  await page.locator("#items .danger").click();
  await page.locator("dialog [name=reason]").fill(TYPED);
  await look(page, "closing");
  await page.keyboard.press("Enter");
  await expect(page.locator("dialog")).toHaveCount(0);
  await page.locator("[href='#log']").click();
  await expect(page.locator(".entry")).toHaveCount(2);
  await look(page, "log");
}

export const TOURS = {
  "a newcomer's pages": newcomer,
  "tables on one screen": oneScreen,
  "a player's tables and pages": online,
  "a tournament": tournament,
  "lessons, puzzles and analysis": learning,
  studies,
  moderation,
};

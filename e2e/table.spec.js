import { readFileSync } from "node:fs";
import {
  api,
  board,
  button,
  expect,
  openTable,
  piece,
  play,
  press,
  seat,
  status,
  test,
} from "./fixtures.js";
import { SWAP } from "./support/games.js";

const moves = (page) => page.locator(".moves li");

test("one click starts a game against the computer, which a reload resumes", async ({ page }) => {
  await page.goto("/");
  await button(page, "Play the computer").first().click();
  await play(page, "e5");
  await expect(page.locator(".piece")).toHaveCount(2);
  await page.reload();
  await expect(page.locator(".piece")).toHaveCount(2);
  await expect(status(page)).toContainText("Your move");

  await page.goto("/");
  await expect(page.locator("#own-tables li")).toHaveText(/Computer \(level 1\).*Your move/);
});

test("a click that comes before the page's scripts still starts the game @site", async ({
  page,
}) => {
  let release;
  const clicked = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/front.js", (route) => clicked.then(() => route.continue()));
  await page.goto("/", { waitUntil: "commit" });
  await button(page.getByRole("form", { name: "YALi" }), "One screen").click();
  release();
  await expect(status(page)).toContainText("South to move");
});

test("undo goes back to one's own move, however many followed it", async ({ page }) => {
  await openTable(page, "yali", ["me", "computer:classic"]);
  await expect(button(page, "Undo")).toBeDisabled();
  // No reply undoes a lean of two by itself, so the computer moves at least twice.
  await play(page, "b1-b3");
  await expect(status(page)).toContainText("Your move");
  expect(await moves(page).count()).toBeGreaterThan(2);
  await button(page, "Undo").click();
  await expect(moves(page)).toHaveCount(0);
  await expect(piece(page, "b1")).toBeVisible();
});

test("a hint shows a move that wins", async ({ page }) => {
  await openTable(page, "yavalath", ["me", "me"], { moves: "e2 a1 e3 a2 e5 i1" });
  await button(page, "Hint").click();
  await expect(board(page).locator("[aria-live]")).toHaveText("Hint: e4.");
  await expect(page.locator(".mark.ring")).toBeVisible();
  await play(page, "e4");
  await expect(page.locator(".mark.ring")).toHaveCount(0);
});

test("resigning asks first, and playing again changes sides", async ({ page }) => {
  await openTable(page, "yavalath", ["me", "computer:1"], { moves: "e5" });
  const dialog = page.getByRole("dialog");
  await button(page, "Resign").click();
  await button(dialog, "Cancel").click();
  await expect(status(page)).toContainText("Your move");
  await button(page, "Resign").click();
  await button(dialog, "Resign").click();
  await expect(status(page)).toContainText("The computer winsYou resigned.");

  await button(page, "Play again").click();
  await expect(seat(page, 2)).toHaveText(/You.*Black/);
  await expect(page.locator(".piece")).toHaveCount(1);
});

test("a win against the computer offers the next level", async ({ page }) => {
  // Level 1 overlooks threats, so the hints beat it sooner or later.
  await expect(async () => {
    const id = await openTable(page, "yavalath:compact", ["me", "computer:1"]);
    for (
      let table = await api(page, `/tables/${id}`);
      !table.ranks;
      table = await api(page, `/tables/${id}`)
    ) {
      if (table.scene.to_move !== 1) continue;
      const { move } = await api(page, `/tables/${id}/hint`);
      await api(page, `/tables/${id}/moves`, { ply: table.scene.ply, move });
    }
    expect((await api(page, `/tables/${id}`)).ranks).toEqual([1, 2]);
  }).toPass();
  await button(page, "Next level").click();
  await expect(seat(page, 2)).toContainText("Level 2");
});

test("the move list steps through a game, and its record downloads", async ({ page }) => {
  await openTable(page, "yavalath:swap", ["me", "me"], { moves: SWAP });
  await button(page, "First position").click();
  await expect(page.locator(".piece")).toHaveCount(0);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".piece")).toHaveCount(1);
  await expect(seat(page, 1)).toContainText("White");
  await moves(page).nth(3).click();
  await expect(page.locator(".piece")).toHaveCount(3);
  await expect(seat(page, 1)).toContainText("Black");

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Record" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain(SWAP);
});

test("an earlier position takes no moves", async ({ page }) => {
  await openTable(page, "yavalath", ["me", "me"], { moves: "e5 a1" });
  await button(page, "Previous move").click();
  await expect(status(page)).toContainText("Looking at move 1 of 2.");
  await press(page, "c3");
  await button(page, "Back to the game").click();
  await play(page, "g3");
  await expect(moves(page)).toHaveText(["1 e5", "2 a1", "3 g3"]);
});

test("arrow keys work after a checkbox, and rest behind a dialog", async ({ page }) => {
  await openTable(page, "yavalath", ["me", "me"], { moves: "e5 a1 g3" });
  await page.getByLabel("Mark losing cells").check();
  await page.keyboard.press("ArrowLeft");
  await expect(status(page)).toContainText("Looking at move 2 of 3.");
  await button(page, "Resign").click();
  await page.keyboard.press("ArrowLeft");
  await button(page, "Cancel").click();
  await expect(status(page)).toContainText("Looking at move 2 of 3.");
});

test("no socket is opened until the server answers again @site", async ({ page, site }) => {
  await openTable(page, "yavalath", ["me", "me"]);
  await play(page, "e5");
  await site.kill();
  let sockets = 0;
  try {
    await expect(status(page)).toContainText("Reconnecting…");
    page.on("websocket", () => sockets++);
    for (let probes = 0; probes < 4; probes++) await page.waitForEvent("requestfailed");
    expect(sockets).toBe(0);
  } finally {
    await site.start();
  }
  await expect(status(page)).toContainText("Black to move");
  expect(sockets).toBeGreaterThan(0);
});

test("a move made while the server is down is kept once it is back @site", async ({
  page,
  site,
}) => {
  const id = await openTable(page, "yavalath", ["me", "me"], { moves: "e5" });
  await site.kill();
  try {
    await expect(status(page)).toContainText("Reconnecting…");
    await press(page, "a1");
    await expect(piece(page, "a1")).toHaveClass(/pending/);
  } finally {
    await site.start();
  }
  await expect(status(page)).toContainText("White to move");
  await expect(piece(page, "a1")).not.toHaveClass(/pending/);
  expect((await api(page, `/tables/${id}`)).position.moves).toEqual(["e5", "a1"]);
});

test("a move whose answer is lost is sent again, and made once @site", async ({ page }) => {
  await page.routeWebSocket(/live/, () => {});
  const id = await openTable(page, "yavalath", ["me", "me"]);
  await page.route("**/moves", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await play(page, "e5");
  await expect(moves(page)).toHaveText(["1 e5"]);
  expect((await api(page, `/tables/${id}`)).position.moves).toEqual(["e5"]);
});

test("a move that cannot be stored is taken off the board, with the reason @site", async ({
  page,
}) => {
  await openTable(page, "yali", ["me", "me"]);
  const json = { error: "storage", message: "The server's disk is full." };
  await page.route("**/moves", (route) => route.fulfill({ status: 503, json }), { times: 1 });
  await press(page, "b2");
  await press(page, "b3");
  await expect(page.locator(".toast")).toHaveText(json.message);
  await expect(piece(page, "b2")).toBeVisible();
  await play(page, "b2-b3");
});

test("two tabs agree", async ({ page, context }) => {
  await openTable(page, "yavalath", ["me", "me"]);
  const other = await context.newPage();
  await other.goto(page.url());
  await play(other, "e5");
  await expect(moves(page)).toHaveCount(1);
  await play(page, "a1");
  await expect(moves(other)).toHaveText(["1 e5", "2 a1"]);
});

test("the form sends every option, and keeps them when it is refused @site", async ({ page }) => {
  await page.goto("/new");
  await page.getByRole("radio", { name: "Compact" }).check();
  await page.getByRole("checkbox", { name: /^Three players/ }).check();
  await expect(page.getByLabel("Pie rule")).toBeDisabled();
  await page.getByLabel("Must block").check();
  await page.getByRole("radio", { name: "Days" }).check();
  await page.getByLabel("Private").check();
  await page.locator("[name=seat3]").selectOption("player");
  await page.locator("[name=name3]").fill("nobody-here");
  await button(page, "Open the table").click();
  await expect(page.locator("form .error")).toContainText(/no player/i);

  await page.locator("[name=seat3]").selectOption("computer:4");
  await button(page, "Start the game").click();
  await page.waitForURL("/t/*");
  expect(await api(page, `/tables/${page.url().split("/").pop()}`)).toMatchObject({
    variant: "yavalath:compact,3p,must-block",
    private: true,
    clock: { days: 3 },
    seats: [{ kind: "guest" }, { level: 1 }, { level: 4 }],
  });
});

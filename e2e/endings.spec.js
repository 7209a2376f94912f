import { api, button, expect, openTable, play, seat, signUp, status, test } from "./fixtures.js";
import { SWAP } from "./support/games.js";

async function resign(page) {
  await button(page, "Resign").click();
  await button(page.getByRole("dialog"), "Resign").click();
}

/** Two people at a table, each with its page open. */
async function sitDown(page, friend, moves, terms = {}) {
  const id = await openTable(page, "yavalath", ["me", "open"], terms);
  if (!terms.rated) await api(friend, "/guests", {});
  await api(friend, `/tables/${id}/join`, {});
  for (const [ply, move] of moves.entries())
    await api([page, friend][ply % 2], `/tables/${id}/moves`, { ply, move });
  await friend.goto(`/t/${id}`);
  return id;
}

const SECOND_WINS = ["e4", "a1", "e5", "i1", "e6"];

test("the winner is named, on both sides of a swap", async ({ page }) => {
  await openTable(page, "yavalath:swap", ["me", "me"], { moves: SWAP });
  await expect(status(page).getByRole("heading")).toHaveText("Player 2 as White wins");
  await button(page, "First position").click();
  await expect(seat(page, 2)).toContainText("Player 2Black");
  await expect(status(page)).toContainText("Player 2 winsLooking at move 0 of 8.");
});

test("looking back does not ask for a move", async ({ page }) => {
  await openTable(page, "yavalath", ["me", "computer:1"], { moves: "e5" });
  await expect(status(page)).toContainText("Your move");
  await button(page, "Previous move").click();
  await expect(status(page)).toContainText("Looking back");
  await expect(status(page)).not.toContainText("Your move");
});

test("an early resignation has no result, and leads to another game", async ({ page }) => {
  await openTable(page, "yali", ["me", "computer:1"]);
  await resign(page);
  await expect(status(page)).toContainText("No resultYou resigned before everyone had moved.");
  await button(page, "Play again").click();
  await expect(seat(page, 2)).toContainText("You");
});

test("a friend's early resignation leaves a rematch @site", async ({ page, person }) => {
  const friend = await person();
  await sitDown(page, friend, ["e5"]);
  await expect(button(friend, "Offer draw")).toBeDisabled();
  await resign(friend);
  await expect(button(page, "Rematch")).toBeVisible();
});

test("on one screen, two of three play on after an early resignation", async ({ page }) => {
  await openTable(page, "yavalath:3p", ["me", "me", "me"], { moves: "e5" });
  await resign(page);
  await expect(status(page)).toContainText("Red to moveBlack resigned, and is out.");
  await expect(button(page, "Undo")).toBeDisabled();
  await play(page, "a1");
  await expect(button(page, "Undo")).toBeEnabled();
});

test("a fallen flag among three says why the player is out", async ({ page }) => {
  await openTable(page, "yavalath:3p", ["me", "me", "me"], {
    clock: { initial: 3, increment: 600 },
    moves: "e5",
  });
  await expect(seat(page, 2)).toContainText("Out · ran out of time");
  await expect(status(page)).toContainText("ran out of time");
});

test("a result outlasts the connection", async ({ page }) => {
  await openTable(page, "yavalath", ["me", "me"], { moves: SECOND_WINS.join(" ") });
  await page.evaluate(() => dispatchEvent(new Event("offline")));
  await page.context().setOffline(true);
  await expect(status(page)).toContainText("Black winsWhite made three in a line.");
  await expect(status(page)).not.toContainText("Reconnecting");
});

test("a result shows the new ratings @site", async ({ page, person }) => {
  const friend = await person();
  await signUp(page, "una");
  await signUp(friend, "vic");
  await sitDown(page, friend, SECOND_WINS, { rated: true });
  await expect(seat(page, 1).locator(".rating")).toHaveText(["1470", "−30"]);
  await expect(seat(page, 2).locator(".rating")).toHaveText(["1530", "+30"]);
});

test("a rematch that is left is no longer open @site", async ({ page, person }) => {
  const friend = await person();
  await sitDown(page, friend, SECOND_WINS);
  await button(friend, "Rematch").click();
  await expect(status(page)).toContainText("A rematch is open.");
  await button(friend, "Leave").click();
  await expect(status(page)).not.toContainText("A rematch is open.");
  await expect(button(page, "Rematch")).toBeVisible();
});

test("someone deleted leaves an open page's chat, and its rematch @site", async ({
  page,
  person,
}) => {
  const friend = await person();
  const id = await sitDown(page, friend, SECOND_WINS);
  const lines = page.getByRole("log").locator("bdi");
  const say = (speaker, text) => api(speaker, `/tables/${id}/chat`, { text });
  await say(page, "hello");
  await say(friend, "secret");
  await say(page, "well played");
  await expect(lines).toHaveText(["hello", "secret", "well played"]);

  await friend.request.delete("/api/me", { data: { password: "" } });
  await expect(lines).toHaveText(["hello", "well played"]);
  await say(page, "bye");
  await expect(lines).toHaveText(["hello", "well played", "bye"]);
  await expect(button(page, "Rematch")).toBeHidden();
  await expect(button(page, "New game")).toBeVisible();
});

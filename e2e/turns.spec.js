import {
  api,
  button,
  expect,
  expectAccessible,
  gesture,
  PHONE,
  piece,
  play,
  press,
  seat,
  sendMoves,
  startGame,
  status,
  test,
} from "./fixtures.js";
import { opening, YALI } from "./support/games.js";

const DAYS = { clock: { days: 3 } };
const movesAt = async (page, id) => (await api(page, `/tables/${id}`)).position.moves.join(" ");
const plans = (page) =>
  page.getByRole("region", { name: "Conditional moves" }).getByRole("listitem");

async function tryMoves(page, moves) {
  for (const move of moves.split(" ")) await gesture(page, move);
}

test.use(PHONE);

test("a days move waits to be confirmed, until its player prefers otherwise", async ({
  page,
  person,
}) => {
  const players = [page, await person()];
  const id = await startGame(players, "yavalath", DAYS);
  await page.goto(`/t/${id}`);
  await gesture(page, "e5");
  await expect(status(page)).toContainText("Play e5?");
  await expect(button(page, "Confirm")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await button(page, "Cancel").click();
  await expect(page.locator(".piece")).toHaveCount(0);

  await gesture(page, "e4");
  await api(players[1], `/tables/${id}/chat`, { text: "Take your time" });
  await expect(page.getByRole("log")).toContainText("Take your time");
  await expect(piece(page, "e4")).toBeVisible();
  await press(page, "d4");
  await expect(page.locator(".piece")).toHaveCount(1);
  expect(await movesAt(page, id)).toBe("");
  await button(page, "Confirm").click();
  await expect.poll(() => movesAt(page, id)).toBe("d4");

  await page.getByLabel("Confirm moves").uncheck();
  await expect.poll(async () => (await api(page, "/me/preferences")).confirm_days).toBe(false);
  await sendMoves(players, id, "a1");
  await page.reload();
  await play(page, "i1");
});

test("a YALi marble goes back when its move is cancelled", async ({ page, person }) => {
  await page.goto(`/t/${await startGame([page, await person()], "yali", DAYS)}`);
  await gesture(page, "b1-b3");
  await expect(piece(page, "b3")).toBeVisible();
  await expect(status(page)).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Escape");
  await expect(piece(page, "b1")).toBeVisible();
  await expect(status(page)).toContainText("Your move");
});

test("the moves since one's last turn are marked", async ({ page, person }) => {
  const players = [page, await person(), await person()];
  await page.goto(`/t/${await startGame(players, "yavalath:3p", { moves: "e5 a1 i1" })}`);
  await expect(page.getByRole("gridcell", { name: /(last|recent) move/ })).toHaveCount(2);
  await expect(page.getByRole("gridcell", { name: "a1, Black, recent move" })).toBeVisible();
  await expect(page.locator(".board :is(.earlier, .last)")).toHaveCount(2);
  const moves = "b1-b3 a7-a6 d7-d6 b7-b6";
  await page.goto(`/t/${await startGame(players.slice(0, 2), "yali", { moves })}`);
  await expect(page.locator(".board .trail")).toHaveCount(3);
});

test("Next game goes to the move with the least time left", async ({ page, person }) => {
  const players = [page, await person()];
  const [slow, here, urgent] = [
    await startGame(players, "yali", { clock: { days: 9 } }),
    await startGame(players, "yavalath"),
    await startGame(players, "yavalath", { clock: { days: 1 } }),
  ];
  const next = page.getByRole("link", { name: "Next game" });
  await page.goto(`/t/${here}`);
  await expect(page).toHaveTitle(/^\(2\)/);
  await expect(next).toBeHidden();
  await play(page, "e5");
  await next.click();
  await page.waitForURL(`/t/${urgent}`);
  await gesture(page, "e5");
  await button(page, "Confirm").click();
  await expect(next).toHaveAttribute("href", `/t/${slow}`);
});

test("unread chat is marked at home and on the board, until it is seen", async ({
  page,
  person,
}) => {
  const friend = await person();
  const id = await startGame([page, friend], "yali", DAYS);
  await page.goto("/");
  await api(friend, `/tables/${id}/chat`, { text: "Hello" });
  await page.getByRole("link", { name: "1 unread message" }).click();
  await expect(button(page, "1 unread message")).toBeInViewport();
  await api(friend, `/tables/${id}/chat`, { text: "Good luck" });
  await button(page, "2 unread messages").click();
  await expect(page.getByRole("log")).toBeInViewport();
  await expect(page.locator(".unread")).toBeHidden();
  await expect.poll(async () => (await api(page, "/me/tables")).tables[0].unread).toBe(0);
});

test("lines from the scratch board are kept, replaced, removed and played", async ({
  page,
  person,
}) => {
  const players = [page, await person()];
  const id = await startGame(players, "yavalath", { ...DAYS, moves: "e5" });
  await page.goto(`/t/${id}`);
  await button(page, "Try moves").click();
  const keep = async (moves) => {
    await tryMoves(page, moves);
    await button(page, "Keep").click();
    await expect(page.locator(".piece")).toHaveCount(1);
  };
  await keep("a1 i5");
  await keep("c3 c1");
  await tryMoves(page, "a1 b1");
  await expect(status(page)).toContainText("If a1, then b1.");
  await expectAccessible(page);
  await button(page, "One move back").click();
  await keep("i1 a2 i3");
  await expect(plans(page)).toHaveText(["If c3, then c1", "If a1, then i1; if a2, then i3"]);
  expect(await movesAt(page, id)).toBe("e5");

  await page.reload();
  await button(page, "Remove: If c3, then c1").click();
  await expect(plans(page)).toHaveCount(1);
  await plans(page).getByRole("button").first().click();
  await expect(page.locator(".piece")).toHaveCount(5);
  await sendMoves(players, id, "a1");
  await expect(plans(page)).toHaveText(["If a2, then i3"]);
  await expect(status(page)).not.toContainText("Scratch");
  await expect(page.locator(".piece")).toHaveCount(3);
});

test("one's own move is played from the scratch board, with a plan after it", async ({
  page,
  person,
}) => {
  const players = [page, await person()];
  const id = await startGame(players, "yavalath", DAYS);
  await page.goto(`/t/${id}`);
  await button(page, "Try moves").click();
  await tryMoves(page, "e5 a1 i1");
  await button(page, "Play, keep").click();
  await expect(plans(page)).toHaveText(["If a1, then i1"]);
  await sendMoves(players, id, "a1");
  await expect(plans(page)).toHaveCount(0);
  expect(await movesAt(page, id)).toBe("e5 a1 i1");
});

test("a YALi line holds a whole turn, with its edge move", async ({ page, person }) => {
  const players = [await person(), page];
  const id = await startGame(players, "yali", { ...DAYS, moves: opening(YALI, 7) });
  await page.goto(`/t/${id}`);
  await button(page, "Try moves").click();
  await tryMoves(page, "c1-c5 d1-d5 c7-a5 b6-b4 b5-d1");
  await expect(button(page, "Skip edge move")).toBeVisible();
  await expectAccessible(page);
  await tryMoves(page, "skip");
  await button(page, "Keep").click();
  await expect(plans(page)).toHaveText(/^If c1-c5 and d1-d5, then c7-a5, .* and skip$/);
  await sendMoves(players, id, "c1-c5 d1-d5");
  expect(await movesAt(page, id)).toBe(opening(YALI, 13));
});

test("a holiday shows to the opponent, and stops the clock on their page", async ({
  page,
  person,
}) => {
  const friend = await person();
  const id = await startGame([page, friend], "yavalath", DAYS);
  await friend.clock.install();
  await friend.goto(`/t/${id}`);
  await page.goto("/");
  await page.getByRole("link", { name: "Take a holiday" }).click();
  await page.getByLabel("Length of the holiday").selectOption("10");
  await button(page, "Start the holiday").click();
  await expect(seat(friend, 1).getByRole("img", { name: "on holiday" })).toBeVisible();
  await expect(status(friend)).toContainText("On holiday until");
  await friend.clock.fastForward("05:00:00");
  await expect(friend.getByRole("timer").first()).toHaveText("2d 23h");

  await page.goto("/");
  await button(page, "I am back").click();
  await expect(page.locator("#own-tables li")).toContainText("2d 23h");
  expect(await api(page, "/me/holiday")).toEqual({ ends_in: null, days_left: 29 });
});

test.describe("a move made with no network", () => {
  async function moveOffline(page, id) {
    await page.goto(`/t/${id}`);
    await page.route("**/moves", (route) => route.abort());
    await page.context().setOffline(true);
    await gesture(page, "e5");
    await expect(status(page)).toContainText("Your move will be sent.");
    // The line is good for the page, and then fails again.
    await page.context().setOffline(false);
    await page.reload();
    await expect(piece(page, "e5")).toHaveClass(/pending/);
    await page.goto("about:blank");
    await page.unroute("**/moves");
    expect(await movesAt(page, id)).toBe("");
  }

  test("survives a reload, and is sent once from any page", async ({ page, person }) => {
    const players = [page, await person()];
    for (const path of ["/t/ID", "/rules/yali"]) {
      const id = await startGame(players, "yavalath");
      await moveOffline(page, id);
      await page.goto(path.replace("ID", id));
      await expect.poll(() => movesAt(page, id)).toBe("e5");
      await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
      await expect(page.locator(".toast")).toHaveCount(0);
    }
  });

  test("is dropped with a word if the game has moved on", async ({ page, person }) => {
    const players = [page, await person()];
    const id = await startGame(players, "yavalath");
    await moveOffline(page, id);
    await sendMoves(players, id, "c3 a1");
    await page.goto(`/t/${id}`);
    await expect(page.locator(".toast")).toHaveText(
      "Your move e5 was not played: the game has moved on.",
    );
    await play(page, "i1");
    expect(await movesAt(page, id)).toBe("c3 a1 i1");
  });
});

import {
  api,
  board,
  button,
  expect,
  expectAccessible,
  gesture,
  openTable,
  PHONE,
  signUp,
  test,
} from "../fixtures.js";
import { coach, expectPly } from "./support.js";

test("the explorer gives proven lengths, and Back retraces its steps", async ({ person }) => {
  const page = await person(PHONE);
  await page.goto("/explorer");
  const rows = page.locator("#explorer tbody tr");
  await expect(rows).toHaveCount(9);
  await expect(rows.filter({ hasText: "e5" })).toContainText("Wins in 15");
  await expectAccessible(page);
  await button(page, "e5").click();
  await expect(rows.first()).toContainText("Loses in 14");
  await gesture(page, "a1");
  await expectPly(page, 2);
  await page.goBack();
  await expectPly(page, 1);
  await button(page, "Start again").click();
  await expectPly(page, 0);
});

test("the analysis board has the explorer folded away", async ({ page }) => {
  await page.goto("/analysis?moves=e5");
  await page.locator("#explorer summary").click();
  await expect(page.locator("#explorer tbody tr").first()).toContainText("Loses in 14");
  await page.locator("#explorer tbody button").first().click();
  await expectPly(page, 2);
  await expect(page.locator("#explorer tbody tr").first()).toContainText("Wins in");
});

test("a slip in the drill shows the winning move, and its round comes back", async ({ page }) => {
  const win = async (round) => {
    const moves = [];
    for (;;) {
      const { hint } = await api(page, `/drill/${round}`, { moves, hint: true });
      if (!hint) return expect(coach(page)).toContainText("Won");
      await gesture(page, hint.move);
      moves.push(hint.move);
    }
  };
  await page.goto("/drill");
  await expect(coach(page)).toContainText("Round 1 of 12");
  const { hint } = await api(page, "/drill/1", { hint: true });
  await gesture(page, "i5");
  await expect(coach(page)).toContainText(`${hint.move} keeps the win`);
  await expect(board(page).locator(".ring")).toBeVisible();
  await expectAccessible(page);
  for (const round of [1, 2, 3]) {
    await expect(page.locator("#steps [aria-current]")).toHaveText(`${round}`);
    await win(round);
    await button(page, "Next round").click();
  }
  await page.reload();
  await expect(coach(page)).toContainText("Round 1 of 12");
  await expect(page.locator("#steps .done")).toHaveText(["2", "3"]);
});

test("a reviewed game's mistakes are tried again, and count towards one's form", async ({
  page,
  isApp,
}) => {
  const name = !isApp && (await signUp(page, "learner"));
  const id = await openTable(page, "yavalath", ["me", "computer:1"]);
  // Stones side by side, until one of them loses.
  for (let table = { status: "playing" }; table.status === "playing"; ) {
    table = await api(page, `/tables/${id}`);
    const { to_move: mover, legal, ply } = table.scene;
    if (mover === 1) table = await api(page, `/tables/${id}/moves`, { ply, move: legal[0] });
  }
  await page.getByRole("link", { name: "Review" }).click();
  await page.getByRole("link", { name: "Learn from your mistakes" }).click({ timeout: 180_000 });
  await expect(coach(page)).toContainText("Find a better move");
  await gesture(page, (await coach(page).textContent()).match(/played (\w\d)/)[1]);
  await expect(coach(page)).toContainText("Not that one");
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText(/Try \w\d/);
  await gesture(page, (await coach(page).textContent()).match(/Try (\w\d)/)[1]);
  await expect(coach(page)).toContainText("That is better");
  await expectAccessible(page);

  await page.goto(isApp ? "/games" : `/players/${name}`);
  await expect(page.locator("#form")).toContainText("in 1 reviewed game");
  await expectAccessible(page);
  await page.locator("#form").getByRole("link", { name: "Puzzles" }).first().click();
  await expect(coach(page)).toContainText("to move");
});

test("a streak grows with each puzzle, and ends at a miss", async ({ page, person }) => {
  const scout = await person();
  await api(scout, "/guests", {});
  await page.goto("/puzzles");
  await page.getByRole("link", { name: "Streak" }).click();
  await expect(page).toHaveURL(/puzzles\/\w{8}.*streak/);
  const path = `/puzzles/${page.url().match(/puzzles\/(\w+)/)[1]}/attempts`;
  await expect(button(page, "Skip")).toBeHidden();
  for (const moves = []; ; ) {
    const { hint } = await api(scout, path, { moves, hint: true });
    if (!hint) break;
    await gesture(page, hint.move);
    moves.push(hint.move);
  }
  await expect(page.locator("#own-streak")).toHaveText("1 best 1");
  await button(page, "Next puzzle").click();
  await button(page, "Hint").click();
  await expect(page.locator("#own-streak")).toHaveText("0 best 1");
});

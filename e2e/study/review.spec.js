import {
  button,
  expect,
  expectAccessible,
  expectAt,
  gesture,
  openTable,
  PHONE,
  test,
} from "../fixtures.js";
import { engine, expectPly } from "./support.js";

test("a lost game is explained, and won at the second try", async ({ person }) => {
  const page = await person(PHONE);
  const id = await openTable(page, "yavalath", ["me", "me"], { moves: "e3 d5 e4 f4 e5" });
  await page.getByRole("link", { name: "Review" }).click();
  const review = page.getByRole("region", { name: "Review" });
  await expect(review).toContainText("BlunderTurning point100% → 0%", { timeout: 180_000 });
  await expect(review).toContainText("e5 makes three in a line, which loses.");
  await expect(review.getByRole("img", { name: /turns at move 5/ })).toBeVisible();
  await expectAt(page, `/t/${id}/review`);
  await expectAccessible(page);

  await button(page, "Try again from here").click();
  await expect(page.getByText("Your move, as White")).toBeVisible();
  await expect(engine(page)).toBeHidden();
  await gesture(page, "e6");
  const state = page.locator("#practice-state");
  // The computer either blocks, which loses, or leaves the four to be made.
  await expectPly(page, 6);
  if ((await state.textContent()) !== "You win") await gesture(page, "e5");
  await expect(state).toHaveText("You win");

  await button(page, "Back to analysis").click();
  await button(page, "Blunder: 5. White e5").click();
  await button(page, "Better: e6").click();
  await expect(button(page, "5. White e6")).toHaveAttribute("aria-current", "step");
  await expect(review).toContainText("e5 makes three in a line");
  await button(page, "Played: e5").click();
  await expect(button(page, "5. White e5??")).toHaveAttribute("aria-current", "step");
});

test("a loss without a mistake is told when it was lost @site", async ({ page }) => {
  await page.goto("/rules/yali");
  const said = await page.evaluate(async () => {
    const { summarise } = await import("/assets/any/study/verdict.js");
    const of = (...first) => ({ mistakes: [], chances: first.map((it) => [it, 1 - it]) });
    const games = [of(1, 1, 1), of(0.5, 0.05, 0.2, 0.08, 0), of(0.5, 0.95, 0.5)];
    return games.map((review) => summarise(review, ["white", "black"]));
  });
  expect(said).toEqual([
    "No single move gave much away. White was winning from the start.",
    "No single move gave much away. Black was winning from move 3 on.",
    "The review finds no mistakes.",
  ]);
});

test("a game in progress has no review", async ({ page, isApp }) => {
  const id = await openTable(page, "yavalath", ["me", "me"], { moves: "e5" });
  const answer = await page.goto(`/t/${id}/review`);
  expect(answer.status()).toBe(isApp ? 200 : 409);
  await expect(page.getByText("played to its end")).toBeVisible();
});

import { api, board, button, expect, expectAccessible, gesture, PHONE, test } from "../fixtures.js";
import { coach } from "./support.js";

/** The solver's moves, found by asking for hints in a browser whose rating does not matter. */
async function solution(scout, path) {
  const moves = [];
  for (;;) {
    const { hint } = await api(scout, path, { moves, hint: true });
    if (!hint) return moves;
    moves.push(hint.move);
  }
}

test("a solved puzzle raises the rating, once; a wrong move lowers it", async ({
  page,
  person,
}) => {
  const scout = await person();
  await api(scout, "/guests", {});
  await page.goto("/puzzles?theme=double-threat");
  await expect(page).toHaveURL(/puzzles\/\w{8}/);
  const id = page.url().match(/puzzles\/(\w+)/)[1];
  const rating = page.locator("#own-rating");
  await expect(rating).toHaveText("1100");
  for (const move of await solution(scout, `/puzzles/${id}/attempts`)) await gesture(page, move);
  await expect(coach(page)).toContainText("Solved");
  await expect(rating).toHaveText(/^11\d\d \+\d+$/);
  await expect(page.getByRole("listitem").filter({ hasText: "Double threat" })).toBeVisible();
  await expectAccessible(page);
  const earned = (await rating.textContent()).slice(0, 4);

  await page.reload();
  await expect(page.getByText("so it is not rated")).toBeVisible();
  await button(page, "Solution").click();
  await expect(coach(page)).toContainText("That is the solution");
  await expect(rating).toHaveText(earned);

  await button(page, "Next puzzle").click();
  await expect(button(page, "Hint")).toBeVisible();
  const { scene, id: second } = await api(
    scout,
    `/puzzles/${page.url().match(/puzzles\/(\w+)/)[1]}`,
  );
  const isWrong = async (move) =>
    (await api(scout, `/puzzles/${second}/attempts`, { moves: [move] })).verdict === "failed";
  const legal = [...scene.legal];
  while (!(await isWrong(legal[0]))) legal.shift();
  await gesture(page, legal[0]);
  await expect(coach(page)).toContainText("Not that one");
  await expect(rating).toContainText("−");
  await expect.poll(() => board(page).evaluate((it) => it.legal)).toEqual(scene.legal);
});

test("the daily puzzle and a YALi puzzle work on a phone", async ({ person }) => {
  const page = await person(PHONE);
  await page.goto("/");
  await page.getByRole("link", { name: "Daily puzzle" }).click();
  await expect(coach(page)).toContainText("to move");
  await expect(coach(page)).toBeInViewport({ ratio: 1 });
  await page.getByRole("link", { name: "YALi" }).click();
  await expect(page.locator("yali-board.active")).toBeVisible();
  await button(page, "Hint").click();
  await expect(board(page).locator(".arrow")).toBeVisible();
  await expectAccessible(page);
});

const LESSONS = {
  yavalath: ["e5", "e3", "c4", "c5", "e7", "*", "d3", "*", "*"],
  yali: ["c2-d3", "a1-c3", "b1-d7", "a2-a3 b2-b3 c1-c3", "a7-a8 e6-e4", "*", "b3-b5 e7-e5", "*"],
};

for (const [game, steps] of Object.entries(LESSONS)) {
  test(`the ${game} lesson leads to a first win and a game`, async ({ page, person }) => {
    if (game === "yali") page = await person(PHONE);
    await page.goto(`/learn/${game}`);
    await gesture(page, game === "yali" ? "a2-b3" : "a1");
    if (game === "yavalath") await expect(coach(page)).toContainText("Not quite");
    await expectAccessible(page);
    await page.getByRole("navigation", { name: "Steps" }).getByRole("button").first().click();
    for (const [index, typed] of steps.entries()) {
      // Where the defence may vary, the lesson's own hints show the way.
      const moves =
        typed === "*" ? await solution(page, `/lessons/${game}/${index + 1}`) : typed.split(" ");
      for (const move of moves) await gesture(page, move);
      await expect(coach(page), typed).toContainText("Well done");
      await page.keyboard.press("Enter");
    }
    await expect(page.getByText("Your move, as")).toBeVisible();
    await expect(page.getByLabel("The computer's level")).toHaveValue("1");
  });
}

test("a lesson has no dead end, and keeps its place", async ({ page }) => {
  await page.goto("/learn/yali?step=4");
  await gesture(page, "c1-c3");
  await expect(coach(page)).toContainText("Not quite");
  await gesture(page, "a2-a3");
  await button(page, "Restart").click();
  for (const move of ["a2-a3", "b2-b3", "c1-c3"]) await gesture(page, move);
  await expect(coach(page)).toContainText("Well done");

  await page.goto("/");
  await page.goto("/learn/yali");
  await expect(page.locator("#step-title")).toHaveText("Edge moves");
  await expect(button(page, "4. The tilt, done")).toBeVisible();
});

test("a puzzle that one move ends says so", async ({ page }) => {
  await api(page, "/guests", {});
  let puzzle;
  do puzzle = await api(page, "/puzzles/next?theme=forcing-trap");
  while (puzzle.moves > 1);
  await page.goto(`/puzzles/${puzzle.id}`);
  await expect(coach(page)).toContainText("It takes 1 move.");
  expect(await solution(page, `/puzzles/${puzzle.id}/attempts`)).toHaveLength(1);
});

test("a practice game outlasts a reload, and can be stepped back through", async ({ page }) => {
  const [state, stones] = [page.locator("#practice-state"), board(page).locator(".piece")];
  await page.goto("/analysis?practise=2");
  await gesture(page, "e5");
  await expect(stones).toHaveCount(2);
  await page.reload();
  await expect(state).toHaveText("Your move, as White");
  await expect(stones).toHaveCount(2);
  await expect(page.locator("#engine")).toBeHidden();
  await expect(page.getByLabel("The computer's level")).toHaveValue("2");

  await button(page, "Previous move").click();
  await expect(state).toHaveText("Looking back");
  await button(page, "Previous move").click();
  await gesture(page, "e5");
  await expect(stones).toHaveCount(2);
});

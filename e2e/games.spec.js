import { button, DESKTOP, expect, PHONE, piece, play, seat, status, test } from "./fixtures.js";
import { ADVANCED, opening, SWAP, THREE, YALI } from "./support/games.js";

/** Starts a game on one screen from the new-game form. */
async function start(page, game, ...options) {
  await page.goto(`/new?game=${game}`);
  const more = page.locator("details:not([open]) summary");
  if (await more.isVisible()) await more.click();
  for (const option of options) await page.getByRole("checkbox", { name: option }).check();
  for (const select of await page.locator("select[name^=seat]:visible").all())
    await select.selectOption("me");
  await button(page, "Start the game").click();
  await expect(status(page)).toBeVisible();
}

const after = (game, plies) => game.split(" ").slice(plies).join(" ");

for (const [size, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test.describe(`whole games on a ${size}`, () => {
    test.use(device);

    test("Yavalath with a swap", async ({ page }) => {
      await start(page, "yavalath", /^Pie rule/);
      await play(page, opening(SWAP, 2));
      await expect(seat(page, 1)).toHaveText(/Player 1.*Black/);
      await expect(seat(page, 2)).toHaveText(/Player 2.*White/);
      await expect(piece(page, "e5")).toHaveAttribute("data-look", "white");
      await play(page, after(SWAP, 2));
      await expect(status(page)).toContainText("White winsFour in a line.");
      await expect(page.locator(".line.wins circle")).toHaveCount(4);
    });

    test("Yavalath for three", async ({ page }) => {
      await start(page, "yavalath", /^Three players/);
      await play(page, opening(THREE, 7));
      await expect(seat(page, 1)).toContainText("Out");
      await expect(page.locator(".piece.out")).toHaveCount(3);
      await expect(page.locator(".line.loses circle")).toHaveCount(3);
      await play(page, after(THREE, 7));
      const places = ["3rd · 0 points", "1st · 2 points", "2nd · 1 point"];
      await expect(page.locator(".players .notes")).toHaveText(places);
    });

    test("YALi, by dragging", async ({ page }) => {
      await start(page, "yali");
      await play(page, YALI, { dragging: true });
      await expect(status(page)).toContainText("South winsAll eight marbles are home.");
    });

    test("advanced YALi, by clicking twice", async ({ page }) => {
      await start(page, "yali", /^Advanced rules/);
      await play(page, ADVANCED);
      await expect(status(page)).toContainText("North wins");
    });
  });
}

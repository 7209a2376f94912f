import { board, button, expect, expectAccessible, PHONE, test } from "../fixtures.js";
import { engine, explore } from "./support.js";

test("the opening map tells proven values from estimates", async ({ page }) => {
  await page.goto("/rules/yavalath");
  await page.getByRole("link", { name: "standard", exact: true }).click();
  await expect(button(page, "Openings")).toHaveAttribute("aria-pressed", "true");
  const labels = (hasText) => board(page).locator(".label").filter({ hasText });
  await expect(labels(/^W/)).toHaveCount(7);
  await expect(labels(/^\d+$/)).toHaveCount(54);
  await expect(page.locator("#tools")).toContainText("are proven wins and losses");

  await page.goto("/analysis?variant=yavalath:compact&moves=g4&show=heat");
  await expect(engine(page).getByRole("heading")).toHaveText(/^Black wins/);
  await expect(button(page, "Heat map")).toBeVisible();
});

test("YALi's strategy waits behind its warning, and can be practised", async ({ person }) => {
  const page = await person(PHONE);
  await page.goto("/rules/yali");
  await page.getByRole("link", { name: "What we have found" }).click();
  await expect(page.getByText("That is not proven.")).toBeHidden();
  await page.getByText("Spoiler warning").click();
  await expect(page.getByText("That is not proven.")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Win this position" }).last().click();
  await expect(page.locator("#practice-state")).toHaveText(/^Your move/);
  await explore(page, "a5-a6 a6-b7 c4-a8");
  await expect(page.locator("#practice-state")).toHaveText("You win");
});

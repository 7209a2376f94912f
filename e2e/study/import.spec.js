import { button, expect, expectAccessible, expectAt, PHONE, test } from "../fixtures.js";
import { moves, tool } from "./support.js";

async function paste(page, text) {
  await tool(page, "Import");
  await page.getByLabel("A record or a list of moves").fill(text);
  await button(page, "Open").click();
}

test("a log that fits two boards asks which, whatever board the page shows", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await page.goto("/analysis?variant=yavalath:five-not-four");
  await paste(page, "bo placed a stone at E5\nada placed a stone at A9\n02:41 PM");
  const question = page.getByRole("group", { name: /more than one board/ });
  await expect(question.getByRole("button")).toHaveText([/^Standard/, /^Five/]);
  await expectAccessible(page);
  await question.getByRole("button", { name: /^Standard/ }).click();
  await expectAt(page, "/analysis?variant=yavalath&moves=i1,e5");
  await expect(moves(page)).toContainText("ada – bo");
});

test("a file's variant wins over the page's, which a bare list takes", async ({ page }) => {
  await page.goto("/analysis?variant=yali");
  const trial = "Board Size/4x4\nPlayers/2 Players\nMove=[Move:mover=1,from=18,to=18]";
  await paste(page, trial);
  await expectAt(page, "/analysis?variant=yavalath:compact&moves=d4");
  await paste(page, "No,White,Black\n1,d4,a1");
  await expectAt(page, "/analysis?variant=yavalath:compact&moves=d4,a1");
});

test("warnings stay on the page until the next game", async ({ page }) => {
  await page.goto("/analysis");
  await paste(page, "1. e5 a1\n3. c3");
  const warning = page.getByRole("alert").filter({ hasText: "Warning" });
  await expect(warning).toContainText("Line 2: the move numbers skip from 1 to 3");
  await paste(page, "d4");
  await expectAt(page, "/analysis?variant=yavalath&moves=d4");
  await expect(warning).toBeHidden();
});

test("a pasted link from another site or app opens its position", async ({ page }) => {
  for (const [link, line] of [
    ["https://club.example/analysis?variant=yali&moves=a1-a3", "variant=yali&moves=a1-a3"],
    [
      "https://pages.example/index.html?page=/analysis&variant=yavalath&moves=e5",
      "variant=yavalath&moves=e5",
    ],
  ]) {
    await page.goto("/analysis");
    await paste(page, link);
    await expectAt(page, `/analysis?${line}`);
  }
});

import {
  api,
  button,
  expect,
  expectAccessible,
  openTable,
  PHONE,
  signUp,
  status,
  test,
} from "./fixtures.js";
import { opening, THREE, YALI } from "./support/games.js";

test("a newcomer's pages are accessible, and fit a phone", async ({ person }) => {
  const page = await person(PHONE);
  for (const path of [
    "/",
    "/new",
    "/new?game=yali",
    "/rules/yavalath",
    "/rules/yali",
    "/rules/yali/strategy",
    "/account",
    "/t/none",
  ]) {
    await page.goto(path);
    await expect(page.locator("#preview:empty")).toHaveCount(0);
    await expectAccessible(page);
  }
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Lobby" }).click();
  await expect(page).toHaveTitle(/^Lobby/);
});

test("a player's pages are accessible", async ({ page, person }) => {
  const rival = await person(PHONE);
  const name = await signUp(page, "hal");
  await signUp(rival, "ivy");
  const id = await openTable(page, "yavalath", ["me", "open"], { rated: true, clock: { days: 1 } });
  await expectAccessible(page);

  await api(rival, `/tables/${id}/join`, {});
  for (const [ply, move] of ["e5", "a1"].entries())
    await api([page, rival][ply], `/tables/${id}/moves`, { ply, move });
  await api(rival, `/tables/${id}/chat`, { text: "Good luck" });
  await api(rival, `/tables/${id}/draw`, {});
  await expect(button(page, "Accept")).toBeVisible();
  await expectAccessible(page);
  await api(rival, `/tables/${id}/resign`, {});

  await api(page, "/tables", { variant: "yali", seats: ["me", "open"] });
  for (const path of [
    "/",
    "/lobby",
    "/games",
    `/players/${name}`,
    "/leaderboards/yavalath",
    "/account",
  ]) {
    await rival.goto(path);
    await expect(rival.locator(":is(.cards, game-history ul):not([data-loaded])")).toHaveCount(0);
    await expectAccessible(rival);
  }
});

test("both boards are accessible in mid-game", async ({ page }) => {
  await openTable(page, "yavalath:3p", ["me", "me", "me"], { moves: opening(THREE, 8) });
  await expectAccessible(page);
  await openTable(page, "yali", ["me", "me"], { moves: opening(YALI, 12) });
  await expect(status(page)).toContainText("edge move");
  await expectAccessible(page);
});

test("the chosen theme holds from page to page", async ({ page }) => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await page.goto("/");
  const light = await background();
  await button(page, "Switch between light and dark").click();
  const dark = await background();
  expect(dark).not.toBe(light);
  await page.goto("/lobby");
  expect(await background()).toBe(dark);
});

test("assets are compressed, and all come from the site itself", async ({ page, site }) => {
  const answers = [];
  page.on("response", (answer) => answers.push(answer));
  await openTable(page, "yali", ["me", "me"]);
  expect(answers.filter((answer) => !answer.ok() || !answer.url().startsWith(site.url))).toEqual(
    [],
  );
  const script = answers.find((answer) => answer.url().endsWith("board.js"));
  expect(await script.headerValue("content-encoding")).toBe("gzip");
});

test("no field is so small that a phone would zoom in on it", async ({ page }) => {
  const table = `/t/${await openTable(page, "yali", ["me", "open"])}`;
  const forms = ["/", "/new", "/tournaments/new", "/account", "/games"];
  for (const path of [table, ...forms, "/analysis", "/puzzles", "/learn/yali"]) {
    await page.goto(path);
    const small = await page
      .locator("input:not([type=checkbox], [type=radio], [type=hidden]), select, textarea")
      .evaluateAll((fields) =>
        fields
          .filter((it) => Number.parseFloat(getComputedStyle(it).fontSize) < 16)
          .map((it) => it.outerHTML),
      );
    expect(small, path).toEqual([]);
  }
});

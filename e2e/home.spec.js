import {
  api,
  button,
  expect,
  expectAccessible,
  gesture,
  PHONE,
  piece,
  seat,
  sendMoves,
  signUp,
  startGame,
  status,
  test,
} from "./fixtures.js";

const cards = (page) => page.locator("#own-tables li");

test("a newcomer's first move starts a game, against the opponent that they chose", async ({
  page,
  person,
}) => {
  const phone = await person(PHONE);
  await phone.goto("/");
  await expect(phone.locator("yavalath-board")).toBeInViewport({ ratio: 1 });
  await gesture(phone, "e5");
  await phone.waitForURL("/t/*");
  await expect(phone.locator(".piece")).toHaveCount(2);
  await expect(piece(phone, "e5")).toHaveAttribute("data-look", "white");

  await page.goto("/");
  await button(page, "YALi").click();
  await page.getByRole("form", { name: "YALi" }).getByRole("combobox").selectOption("Classic");
  await gesture(page, "b1-b3");
  await expect(seat(page, 2)).toContainText("Classic");
  await expect(page.locator(".moves li").first()).toHaveText("1 b1-b3");
  await expect(status(page)).toContainText("Your move");
});

test("home is the player's games, the most urgent first, and follows them", async ({
  page,
  person,
}) => {
  const rival = await person();
  const [name, rivals] = [await signUp(page, "una"), await signUp(rival, "vic")];
  await page.goto("/");
  await expect(page.getByText("You have no game going.")).toBeVisible();
  await startGame([page, rival], "yali", { clock: { days: 5 } });
  const id = await startGame([rival, page], "yavalath", { clock: { days: 2 } });
  await expect(cards(page)).toHaveText([/YALi.*Your move4d 23h/, /Yavalath.*Their move1d 23h/]);

  await sendMoves([rival, page], id, "e5");
  await expect(cards(page).first()).toHaveText(new RegExp(`vs ${rivals}.*Yavalath.*Your move`));
  await expect(cards(page).first().locator(".stone")).toHaveCount(1);
  await expect(page.getByRole("link", { name: "Next game" })).toHaveAttribute("href", `/t/${id}`);
  await api(rival, "/tables", { variant: "yali", seats: ["me", `player:${name}`] });
  await expect(page.getByRole("region", { name: "Challenges" })).toContainText(rivals);
  await expect(page.getByRole("link", { name: "Daily puzzle" }).locator("svg")).toBeVisible();
  await expectAccessible(page);

  await rival.goto("/lobby");
  const listed = rival.locator(`#running-tables [href="/t/${id}"]`);
  await expect(listed.locator(".stone")).toHaveCount(1);
  await sendMoves([rival, page], id, "a1");
  await expect(listed.locator(".stone")).toHaveCount(2);
  await rival.getByRole("region", { name: "Online" }).getByRole("link", { name }).click();
  await expect(rival.getByText("Online · Here since")).toBeVisible();
  await expect(rival.locator("#in-play .miniature svg")).toHaveCount(2);
});

test("home draws one screenful of boards for a player with 500 games", async ({ page }) => {
  await api(page, "/guests", {});
  const make = () => api(page, "/tables", { variant: "yavalath", seats: ["me", "me"] });
  for (let made = 0; made < 500; made += 20) await Promise.all(Array.from({ length: 20 }, make));
  const asked = [];
  page.on("request", (it) => it.url().includes("/api/") && asked.push(new URL(it.url()).pathname));
  await page.goto("/");
  await expect(page.locator("#own-tables .miniature svg")).toHaveCount(12);
  await expect(page.getByRole("link", { name: "Daily puzzle" })).toBeVisible();
  expect(asked.sort()).toEqual([
    "/api/boards",
    "/api/me/holiday",
    "/api/puzzles/daily",
    "/api/tournaments",
  ]);
  await button(page, "Show more (488)").click();
  await expect(page.locator("#own-tables .miniature svg")).toHaveCount(36);
});

test("the menu has three items, which open by mouse and by keyboard", async ({ page }) => {
  await page.goto("/");
  const menu = page.getByRole("navigation", { name: "Site" });
  await expect(menu.getByRole("link")).toHaveText(["Play", "Learn", "Community"]);
  await menu.getByRole("link", { name: "Learn" }).hover();
  await menu.getByRole("link", { name: "Rules" }).click();
  await page.waitForURL("/rules/*");
  await menu.getByRole("link", { name: "Community" }).focus();
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await page.waitForURL("/leaderboards/*");
});

test("New game fits a phone's screen, with the rest folded away", async ({ person }) => {
  const page = await person(PHONE);
  await page.goto("/new?challenge=ada");
  await page.getByRole("radio", { name: "Days" }).check();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(640);
  await expect(page.getByLabel("Pie rule")).toBeHidden();
  await page.getByText("More options").click();
  await expect(page.getByLabel("Pie rule")).toBeVisible();
});

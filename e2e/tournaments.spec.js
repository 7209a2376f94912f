import {
  api,
  button,
  expect,
  expectAccessible,
  PASSWORD,
  PHONE,
  signUp,
  test,
} from "./fixtures.js";

const desk = (page) => page.getByRole("region", { name: "State of the tournament" });

test("a tournament takes its players from the link to each game, and names a winner", async ({
  page,
  person,
}) => {
  const organiser = await signUp(page, "olga");
  await page.goto("/tournaments/new");
  await page.getByLabel("Name").fill("<b>Club</b> night");
  await page.getByLabel("Double round robin").check();
  await page.getByLabel("I play too").check();
  await page.getByRole("spinbutton", { name: "Minutes each" }).fill("60");
  await page.getByLabel("Seconds between rounds").fill("3600");
  await expectAccessible(page);
  await button(page, "Create the tournament").click();
  await expect(page.getByRole("heading", { name: "<b>Club</b> night" })).toBeVisible();

  const guest = await person(PHONE);
  await guest.goto(await page.getByLabel("Link to this tournament").inputValue());
  await button(guest, "Join as a guest").click();
  await expect(page.getByRole("heading", { name: "2 players" })).toBeVisible();
  const code = page.getByRole("img", { name: "The link as a QR code" });
  await expect.poll(() => code.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);

  await guest.getByRole("link", { name: "Choose a name" }).click();
  const form = guest.getByRole("form", { name: "Sign up" });
  await expect(form.getByRole("button")).toBeInViewport();
  await form.getByLabel("Name").fill("Priya");
  await form.getByLabel("Password").fill(PASSWORD);
  await form.getByRole("button").click();
  await expect(page.getByRole("link", { name: "Priya" })).toBeVisible();
  await expect(desk(guest)).toContainText("You are in.");
  const event = new URL(page.url()).pathname;
  await button(page, "Start the tournament").click();

  for (const round of [1, 2]) {
    for (const player of [page, guest])
      await expect(player.getByRole("link", { name: `night, round ${round}` })).toBeVisible();
    const table = `/tables/${page.url().split("/").pop()}`;
    const seated = (await api(page, table)).you[0] === 1 ? [page, guest] : [guest, page];
    for (const [ply, move] of ["e5", "a1"].entries())
      await api(seated[ply], `${table}/moves`, { ply, move });
    await api(guest, `${table}/resign`, {});
    if (round === 2) break;
    // The next round finds a player who has gone to review the last.
    await guest.getByRole("link", { name: "Review" }).click();
    await expect(guest.getByRole("heading", { name: "Review" })).toBeVisible();
    await page.goto(event);
    await button(page, "Start the next round now").click();
  }
  await guest.getByRole("link", { name: "Standings" }).click();
  await expect(desk(guest)).toContainText(`${organiser} wins`);
  const crossTable = guest.getByRole("group", { name: "Cross table" });
  await expect(crossTable.getByRole("row").nth(1).getByRole("cell")).toHaveText(["", "11", "2"]);
  await expectAccessible(guest);

  await guest.goto("/tournaments");
  await expect(guest.getByRole("link", { name: "<b>Club</b> night" })).toContainText("Finished");
});

test("a league starts all its games at once", async ({ page, person }) => {
  await signUp(page, "lena");
  await page.goto("/tournaments/new");
  await page.getByLabel("Name").fill("Winter league");
  await page.getByLabel("I play too").check();
  await expect(page.getByLabel("Start all games at once")).toBeHidden();
  await page.getByRole("radio", { name: "Days" }).check();
  await page.getByLabel("Start all games at once").check();
  await expect(page.getByLabel("Seconds between rounds")).toBeHidden();
  await button(page, "Create the tournament").click();
  await expect(desk(page)).toContainText("You are in.");
  for (const guest of [await person(), await person(), await person()]) {
    await api(guest, "/guests", {});
    await api(guest, `${new URL(page.url()).pathname}/join`, {});
  }
  await button(page, "Start the tournament").click();
  await expect(desk(page)).toContainText("0 of 6 games playedYou have 3 games on.");
  await expect(page.getByRole("region", { name: "Games" }).getByRole("link")).toHaveCount(3);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Go to your games" }).click();
  await expect(page.locator("#own-tables li")).toHaveCount(3);
  await expect(page.getByRole("link", { name: "Winter league" })).toContainText("In play");
});

test("a tournament's form offers level openings, which cannot be rated", async ({ page }) => {
  await signUp(page, "opener");
  await page.goto("/tournaments/new");
  await page.getByLabel("Name").fill("Fair cup");
  await page.getByLabel("Start from level openings").check();
  await expect(page.getByRole("checkbox", { name: /^Rated/ })).toBeDisabled();
  await button(page, "Create the tournament").click();
  await expect(page.getByRole("main")).toContainText("level openings");
  await expect(page.getByRole("heading", { name: "Fair cup" })).toBeVisible();
});

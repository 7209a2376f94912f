import { api, button, expect, openTable, PASSWORD, signUp, status, test } from "./fixtures.js";

async function submit(page, formName, fields) {
  const form = page.getByRole("form", { name: formName });
  for (const [name, value] of Object.entries(fields))
    await form.locator(`[name=${name}]`).fill(value);
  await form.getByRole("button").click();
  return form;
}

const signedInAs = (page, name) => expect(page.locator("#account")).toHaveAccessibleName(name);

test("a guest who signs up keeps their game", async ({ page }) => {
  await openTable(page, "yavalath", ["me", "computer:1"]);
  await page.goto("/games");
  await page.getByRole("link", { name: "Sign up" }).click();
  const form = await submit(page, "Sign up", { name: "<b>Zoë</b>", password: PASSWORD });
  await expect(form.getByRole("alert")).toContainText("only letters");
  await submit(page, "Sign up", { name: "Zoë" });
  await signedInAs(page, "Zoë");
  await expect(page.locator("#own-tables li")).toContainText("vs Computer");
});

test("a rated invitation leads through signing in and back", async ({ page, person }) => {
  await signUp(page, "dee");
  const id = await openTable(page, "yavalath", ["open", "me"], { rated: true });
  const name = await signUp(await person(), "eve");
  const friend = await person();
  await friend.goto(`/t/${id}`);
  await friend.getByRole("link", { name: "Sign in to play" }).click();
  const form = await submit(friend, "Sign in", { name, password: "not the password" });
  await expect(form.getByRole("alert")).toContainText(/password/);
  await submit(friend, "Sign in", { name: name.toUpperCase(), password: PASSWORD });
  await button(friend, "Join the game").click();
  await expect(status(friend)).toContainText("Your move");
});

test("signing in never leads to another site", async ({ page, person }) => {
  const name = await signUp(await person(), "flo");
  await page.route("http://elsewhere.invalid/**", (route) => route.fulfill({ body: "elsewhere" }));
  await page.goto("/account?next=//elsewhere.invalid/");
  await submit(page, "Sign in", { name, password: PASSWORD });
  await expect(page).toHaveURL("/");
});

test("settings: a new password, one's games, signing out everywhere, deleting", async ({
  page,
  person,
}) => {
  const name = await signUp(page, "gus");
  await openTable(page, "yavalath", ["me", "me"], { moves: "e4 a1 e5 i1 e6" });
  const password = "another horse";
  await page.goto("/account");
  await submit(page, "Change your password", { old: PASSWORD, new: password });
  await expect(page.locator(".toast")).toHaveText("Your password is changed.");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download your games" }).click();
  expect(await (await download).failure()).toBeNull();

  const laptop = await person();
  await api(laptop, "/sessions", { name, password });
  await button(page, "Sign out everywhere").click();
  await signedInAs(page, "Sign in");
  await laptop.goto("/account");
  await submit(laptop, "Sign in", { name, password });
  await signedInAs(laptop, name);

  await laptop.goto("/account");
  await submit(laptop, "Delete your account", { password });
  await button(laptop, "Delete").click();
  await signedInAs(laptop, "Sign in");
  expect((await laptop.goto(`/players/${name}`)).status()).toBe(404);
});

test("open pages notice that they were signed out elsewhere", async ({ page, person }) => {
  const name = await signUp(page, "hal");
  const laptop = await person();
  await api(laptop, "/sessions", { name, password: PASSWORD });
  await openTable(laptop, "yavalath", ["me", "computer:1"]);
  const settings = await laptop.context().newPage();
  await settings.goto("/account");
  await signedInAs(laptop, name);
  await signedInAs(settings, name);

  await page.goto("/account");
  await button(page, "Sign out everywhere").click();
  await signedInAs(laptop, "Sign in");
  await expect(status(laptop)).toContainText(`${name} to move`);
  await expect(laptop).not.toHaveTitle(/Your move/);
  await expect(settings.getByRole("form", { name: "Sign in" })).toBeVisible();
});

test("a page that missed its signing out says so, and makes no guest", async ({ page }) => {
  await signUp(page, "ida");
  await page.routeWebSocket(/live/, () => {});
  await openTable(page, "yavalath", ["me", "open"]);
  await page.context().clearCookies();
  await page.getByRole("textbox", { name: "Message" }).fill("hello");
  await button(page, "Send").click();
  await expect(page.locator(".toast")).toContainText("You have been signed out.");
  await signedInAs(page, "Sign in");
  expect(await page.context().cookies()).toEqual([]);
});

import { button, expect, expectAccessible, PHONE, signUp, startGame, test } from "./fixtures.js";

test("a player reports and blocks from a table, and a moderator acts", async ({
  page,
  person,
  site,
}) => {
  const [pest, warden] = [await person(), await person(PHONE)];
  const [, name] = [await signUp(page, "ada"), await signUp(pest, "pest")];
  site.command("account", "promote", await signUp(warden, "warden"));
  const id = await startGame([page, pest], "yavalath", { moves: "e5 a1" });
  await pest.request.post(`/api/tables/${id}/chat`, { data: { text: "<b>rude</b>" } });

  await page.goto(`/t/${id}`);
  await page.getByText("Report or block").click();
  await button(page, "Report").click();
  await page.getByLabel("What happened?").fill("<i>See the chat</i>");
  await button(page, "Send").last().click();
  await expect(page.getByText("The moderators have your report")).toBeVisible();
  await button(page, "Block").click();
  await expect(page.getByRole("log")).toBeEmpty();
  await page.goto("/account/blocks");
  await expect(button(page, "Unblock")).toBeVisible();

  await warden.goto("/account");
  await warden.getByRole("link", { name: "Moderation" }).click();
  const report = warden.getByRole("article").filter({ hasText: name });
  await expect(report).toContainText("<i>See the chat</i>");
  await expect(report).toContainText("<b>rude</b>");
  await expectAccessible(warden);
  for (const measure of [/^Remove the message/, /^Mute$/, /^Settle$/]) {
    await report.getByRole("button", { name: measure }).click();
    await warden.getByLabel("Reason, for the log").fill("Rude");
    await button(warden, "Confirm").click();
    await expect(report.getByRole("button", { name: measure })).toBeHidden();
  }
  await warden.getByRole("link", { name: "Log" }).click();
  await expect(warden.locator("#items")).toContainText(`muted ${name} for 7 days`);
});

test("the analysis board says why it is silent on a rated game's position", async ({
  page,
  person,
}) => {
  const other = await person();
  for (const player of [page, other]) await signUp(player, "fair");
  await startGame([page, other], "yavalath", { moves: "a1 e4", rated: true });
  await page.goto("/analysis?moves=i5,e6");
  await expect(page.getByText("the engine keeps quiet")).toBeVisible();
});

import {
  api,
  board,
  button,
  expect,
  expectAccessible,
  gesture,
  PHONE,
  piece,
  press,
  signUp,
  test,
} from "../fixtures.js";
import { downloaded, expectPly, explore, moves, tool } from "./support.js";

const comment = (page) => page.getByLabel("Comment on this move");
const expectSaved = (page) => expect(page.locator("#saving")).toHaveText("Saved");
const dialog = (page) => page.getByRole("dialog");

async function recordOf(page, id) {
  return (await page.request.get(`/api/studies/${id}/record`)).text();
}

test("analysis is saved as a study, gains chapters, and is downloaded whole", async ({ page }) => {
  await page.goto("/analysis?moves=e5,a1");
  await tool(page, "Save as a study");
  await dialog(page).getByLabel("Name").fill("<i>Traps</i>");
  await button(page, "Save").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<i>Traps</i>");
  await expectPly(page, 2);
  await button(page, "Previous move").click();
  await explore(page, "d4");
  await comment(page).fill("<b>closer</b>");
  await page.getByLabel("Mark for this move").selectOption("!");
  await button(page, "Draw on the board").click();
  await press(page, "e4");

  await button(page, "New chapter").click();
  await dialog(page).getByLabel("Name").fill("A race");
  await dialog(page).getByRole("combobox").selectOption("yali");
  await expectAccessible(page);
  await dialog(page).getByRole("button", { name: "Add" }).click();
  await explore(page, "b2-b3");
  await expectSaved(page);
  await expect(page).toHaveURL(/chapter=2&moves=b2-b3$/);
  await page.reload();
  await expect(piece(page, "b3")).toBeVisible();
  await expectAccessible(page);

  await page.locator("#open-settings").click();
  await expectAccessible(page);
  expect(await downloaded(page, page.getByRole("link", { name: "Download all" }))).toBe(
    '[Variant "yavalath"]\n[Study "<i>Traps</i>"]\n\ne5 a1 (d4! {<b>closer</b> [%csl Ge4]})\n\n' +
      '[Variant "yali"]\n[Study "<i>Traps</i>"]\n[Chapter "A race"]\n\nb2-b3\n',
  );
  await page.goto("/studies");
  await expectAccessible(page);
  await page.getByRole("link", { name: /Traps.*2 chapters/ }).click();
  await expectPly(page, 0);
  await page.locator("#open-settings").click();
  await button(page, "Delete the study").click();
  await button(page, "Delete").click();
  await expect(page.getByText("A study keeps your analysis")).toBeVisible();
});

test("a class follows the owner, until one of them steps away @site", async ({ page, person }) => {
  const coach = await signUp(page, "coach");
  await page.goto("/studies");
  await button(page, "New study").click();
  await dialog(page).getByLabel("Name").fill("Lesson");
  await page.getByLabel("Public").check();
  await page.getByText("Start from a record").click();
  await page.getByLabel("A record;").fill('e5 a1 {far}\n[Variant "yali"]\nb2-b3');
  await button(page, "Create the study").click();
  await expectPly(page, 0);

  const pupil = await person(PHONE);
  await pupil.goto("/studies");
  await pupil.getByRole("link", { name: new RegExp(coach) }).click();
  await explore(page, "e5 d4");
  await expect(piece(pupil, "d4")).toBeVisible();
  await expect(comment(pupil)).toBeHidden();
  await expectAccessible(pupil);
  await page.getByLabel("Chapter", { exact: true }).selectOption("2");
  await expect(pupil.locator("yali-board")).toBeVisible();

  const following = pupil.getByRole("switch", { name: `Follow ${coach}` });
  await explore(pupil, "a1-a3");
  await expect(following).not.toBeChecked();
  await button(page, "Next move").click();
  await comment(page).fill("a step");
  await expect(moves(pupil)).toContainText("a step");
  await expect(piece(pupil, "a3")).toBeVisible();
  await following.check();
  await expect(piece(pupil, "b3")).toBeVisible();

  await button(page, "Share").click();
  await page.getByLabel("Private").check();
  await expect(pupil.getByText("deleted or made private")).toBeVisible();
});

test("two editors lose nothing, even when one was cut off @site", async ({ page, person }) => {
  const other = await person();
  await signUp(page, "owner");
  const editor = await signUp(other, "editor");
  const { id } = await api(page, "/studies", { name: "Ours", record: "e5 {centre} a1" });
  await page.goto(`/s/${id}?chapter=1&moves=e5`);
  await button(page, "Share").click();
  await page.getByLabel("Add an editor").fill(editor);
  await dialog(page).getByRole("button", { name: "Add" }).click();
  await expect(dialog(page)).toContainText(`${editor} can edit`);
  await page.keyboard.press("Escape");
  await other.goto(`/s/${id}?chapter=1&moves=e5,a1`);
  await expectPly(other, 2);

  await other.route("**/edits", (route) => route.abort());
  await button(other, "Delete from this move on").click();
  await comment(other).fill("the editor's words");
  await expect(other.locator("#saving")).toContainText("Not saved yet");
  await comment(page).fill("the owner's words");
  await explore(page, "a1 c3");
  await expectSaved(page);
  await other.unroute("**/edits");

  await expect(other.getByRole("alert").filter({ hasText: "was not deleted" })).toBeVisible();
  await expect(comment(other)).toHaveValue("the owner's words\nthe editor's words");
  await expect(button(other, "3. White c3")).toBeVisible();
  await expect(moves(page)).toContainText("the editor's words");
  expect(await recordOf(page, id)).toContain("e5 {the owner's words\nthe editor's words} a1 c3");
});

test("a table starts from the board's position, and keeps to it", async ({ page }) => {
  await page.goto("/analysis?position=5/6/7/8/4w4/8/7/6/5+w+handicap&moves=a1");
  await tool(page, "Play from here");
  await expect(piece(page, "a1")).toBeVisible();
  await expectAccessible(page);
  await page.locator("[name=seat2]").selectOption("me");
  await button(page, "Start the game").click();
  await expect(page).toHaveURL(/\/t\//);
  await gesture(page, "i5");
  await expectPly(page, 2);
  await button(page, "First position").click();
  await expect(board(page).locator(".piece")).toHaveCount(1);
  await expect(piece(page, "e5")).toBeVisible();
});

test("a moderator removes a study by its link @site", async ({ page, person, site }) => {
  const owner = await person();
  await signUp(owner, "spammer");
  const { id } = await api(owner, "/studies", { name: "Buy now", visibility: "public" });
  site.command("account", "promote", await signUp(page, "warden"));
  await expect(() => api(page, "/mod/reports")).toPass();
  await page.goto("/mod#search");
  await page.getByRole("searchbox").fill(`${site.url}/s/${id}`);
  await page.keyboard.press("Enter");
  await button(page, "Remove the study").click();
  await dialog(page).locator("[name=reason]").fill("spam");
  await page.keyboard.press("Enter");
  await expect(dialog(page)).toHaveCount(0);
  await page.locator("[href='#log']").click();
  await expect(page.getByText("removed the study “Buy now”")).toBeVisible();
  expect((await owner.goto(`/s/${id}`)).status()).toBe(404);
});

import { api, expect, openTable, PASSWORD, PHONE, piece, signUp, test } from "./fixtures.js";
import { TOURS } from "./support/tour.js";
import { cutOff, PSEUDO, untranslated } from "./support/words.js";

const JAPANESE = /[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Han}]/u;

const status = (page) => page.locator(".status");

for (const [pages, tour] of Object.entries(TOURS))
  test(`${pages}: no text is left in the code, and longer words fit a phone`, async ({
    person,
    emptySite: site,
  }) => {
    const phone = { ...PHONE, baseURL: site.url };
    const people = [await person(phone), await person(phone)];
    for (const page of people) await page.request.get(`/?lang=${PSEUDO}`);
    await tour(
      people,
      async (page, stop) => {
        await expect(page.locator("html")).toHaveAttribute("lang", PSEUDO);
        expect.soft(await untranslated(page), `left in the code: ${stop}`).toEqual([]);
        expect.soft(await page.evaluate(cutOff), `cut off: ${stop}`).toEqual([]);
      },
      site,
    );
  });

const expectLanguage = (page, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);

async function choose(page, language) {
  await page.locator("[popovertarget=menu]").click();
  await page.getByRole("link", { name: language }).click();
}

test("the browser's language serves until the menu overrides it, and that is remembered", async ({
  person,
}) => {
  const page = await person({ ...PHONE, locale: "de-AT" });
  const fetched = [];
  page.on("response", (answer) => answer.url().includes("/words/") && fetched.push(answer));
  await openTable(page, "yavalath", ["me", "me"]);
  await expectLanguage(page, "de");
  await expect(status(page)).toContainText("Weiß");
  for (const words of fetched) expect(await words.text()).not.toMatch(JAPANESE);

  await page.goto("/new?game=yali");
  await choose(page, "日本語");
  await expectLanguage(page, "ja");
  // The page keeps its query, and a link that is passed on names no language.
  await expect(page).toHaveURL(/\/new\?game=yali$/);
  await openTable(page, "yavalath", ["me", "me"]);
  await expectLanguage(page, "ja");
  await expect(status(page)).toContainText(JAPANESE);

  await choose(page, "English");
  await expect(status(page)).toContainText("White to move");
});

test("an account takes its language to another browser", async ({ person }) => {
  const [home, club] = [await person(PHONE), await person(PHONE)];
  const name = await signUp(home, "zoe");
  await home.goto("/");
  await choose(home, "Français");
  await expectLanguage(home, "fr");
  await api(club, "/sessions", { name, password: PASSWORD });
  await club.goto("/");
  await expectLanguage(club, "fr");
});

/** Drives the focused field as a Japanese input method does. */
async function inputMethod(page) {
  const session = await page.context().newCDPSession(page);
  const end = (text) => ({ selectionStart: text.length, selectionEnd: text.length });
  const enter = { key: "Enter", code: "Enter", windowsVirtualKeyCode: 229, text: "\r" };
  return {
    compose: (text) => session.send("Input.imeSetComposition", { text, ...end(text) }),
    commit: (text) => session.send("Input.insertText", { text }),
    /** The Enter that accepts what is being composed. */
    accept: () => session.send("Input.dispatchKeyEvent", { type: "keyDown", ...enter }),
  };
}

/** Types a text through the input method, and sees that accepting it sends no form. */
async function compose(page, field, text) {
  await field.focus();
  await field.evaluate(({ form }) => {
    form.dataset.sent = "0";
    form.addEventListener("submit", () => form.dataset.sent++);
  });
  const method = await inputMethod(page);
  await method.compose(text);
  await method.accept();
  await method.commit(text);
  // Safari sends the key after the text.
  await method.accept();
  await expect(field).toHaveValue(text);
  expect(await field.evaluate(({ form }) => form.dataset.sent)).toBe("0");
}

test("moves can be typed through a Japanese input method", async ({ page }) => {
  for (const [game, typed, cell] of [
    ["yavalath", "ｅ５", "e5"],
    // Outside Latin mode, the keys "a1-a3" give these.
    ["yali", "あ１ーあ３", "a3"],
    ["yali", "Ｂ１－Ｂ３", "b3"],
  ]) {
    await openTable(page, game, ["me", "me"]);
    await compose(page, page.getByLabel("Type a move"), typed);
    await page.keyboard.press("Enter");
    await expect(piece(page, cell)).toBeVisible();
    await expect(page.locator(".moves li")).toHaveCount(1);
  }
});

test("names and chat can be typed through a Japanese input method", async ({ page }) => {
  await page.goto("/account");
  const form = page.getByRole("form", { name: "Sign up" });
  await form.getByLabel("Password").fill(PASSWORD);
  await compose(page, form.getByLabel("Name"), "さくらＡ１");
  await page.keyboard.press("Enter");
  await expect(page.locator("#account")).toHaveText("さくらA1");

  const id = await openTable(page, "yali", ["me", "open"]);
  await compose(page, page.getByLabel("Message", { exact: true }), "よろしく");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log")).toContainText("よろしく");
  expect((await api(page, `/tables/${id}`)).chat).toHaveLength(1);
});

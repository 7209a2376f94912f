import {
  board,
  button,
  cell,
  centres,
  drag,
  expect,
  expectAccessible,
  expectAt,
  PHONE,
  piece,
  press,
  test,
} from "../fixtures.js";
import { downloaded, engine, expectPly, explore, moves, tool } from "./support.js";

test("variations and comments are kept, shared, reloaded and downloaded", async ({
  page,
  person,
}) => {
  await page.goto("/analysis");
  await explore(page, "e5 a1 e4");
  await button(page, "2. Black a1").click();
  await page.keyboard.press("ArrowLeft");
  await expectPly(page, 1);
  await explore(page, "d4");
  await page.getByLabel("Comment on this move").fill("<b>bold</b> {not}");
  await expect(moves(page).locator(".variation")).toHaveText("2d4<b>bold</b> {not}");
  await expectAt(page, "/analysis?variant=yavalath&moves=e5,d4");

  await button(page, "Make this the main line").click();
  await expect.poll(() => page.evaluate(() => history.state.game.nodes[1].move)).toBe("d4");
  await page.reload();
  await tool(page, "Export");
  await expect(page.getByLabel("Record, with")).toHaveValue(/d4/);
  const link = (name) => page.getByRole("link", { name, exact: true });
  expect(await downloaded(page, link("Record"))).toBe(
    '[Variant "yavalath"]\n\ne5 d4 {<b>bold</b> \\{not\\}} (a1 e4)\n',
  );
  expect(await downloaded(page, link("Picture"))).toContain('href="#piece-black"');
  await expectAccessible(page);

  const friend = await person(PHONE);
  await friend.goto(await page.getByLabel("Link to this position").inputValue());
  await expect(piece(friend, "d4")).toBeVisible();
  // The analysis board's script would outlive its page's content.
  await friend.goto("about:blank");
  await friend.setContent(await downloaded(page, link("Animation")));
  const piecesAt = (seconds) =>
    friend
      .locator("svg")
      .first()
      .evaluate(async (picture, time) => {
        picture.pauseAnimations();
        picture.setCurrentTime(time);
        await new Promise(requestAnimationFrame);
        const pieces = [...picture.querySelectorAll('[visibility] [href^="#piece"]')];
        return pieces.filter((it) => getComputedStyle(it).visibility === "visible").length;
      }, seconds);
  expect([await piecesAt(0.4), await piecesAt(1.2), await piecesAt(3)]).toEqual([0, 1, 2]);
});

test("the engine proves a trap, numbers it, and stops when it is switched off", async ({
  page,
}) => {
  await page.goto("/analysis?moves=e3,d5,e4,f4");
  await expect(engine(page).getByRole("heading")).toHaveText("White wins in 2");
  await expect(board(page).locator(".number").first()).toHaveText("1");
  await expect(page.locator("#bar")).toHaveCSS("--share", "100%");
  await tool(page, "Heat map");
  await expect(board(page).locator(".tint")).toHaveCount(57);
  await expectAccessible(page);

  await engine(page).getByRole("button", { name: "Win in 2" }).first().click();
  await tool(page, "Threats");
  await expect(board(page).locator(".mark.bad")).toHaveCount(1);
  await expect(cell(page, "e5")).toHaveAttribute("aria-label", /lose/i);

  const opened = page.waitForEvent(
    "websocket",
    (socket) => !socket.url().includes("moves=") && socket.url().includes("analysis"),
  );
  await button(page, "First position").click();
  const socket = await opened;
  await socket.waitForEvent("framereceived");
  await page.getByRole("switch").uncheck();
  await expect.poll(() => socket.isClosed()).toBe(true);
});

test("YALi shows how each move would tip the board", async ({ person }) => {
  const page = await person(PHONE);
  await page.goto("/analysis?variant=yali&moves=b2-b3,c8-c6");
  await expectPly(page, 2);
  await press(page, "b3");
  await expect(board(page).locator(".label")).toHaveText(["0", "0", "0"]);
  await tool(page, "All moves");
  await expect(page.getByRole("row", { name: /^a1-a3 \d+% N1 North$/ })).toBeVisible();
  await expectAccessible(page);
});

test("the editor explains what is impossible, and Back returns to the game", async ({ page }) => {
  await page.goto("/analysis?moves=e5");
  await expectPly(page, 1);
  await tool(page, "Edit");
  await press(page, "a1");
  const state = page.getByRole("form", { name: "Position editor" }).getByRole("status");
  await expect(state).toContainText("White has 2 and Black has 0");
  await expect(button(page, "Analyse")).toBeDisabled();
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Black" }).first().check();
  await press(page, "i5");
  await expect(state).toHaveText("Black to move.");
  await button(page, "Analyse").click();
  await expectAt(page, "/analysis?variant=yavalath&position=w4/6/7/8/4w4/8/7/6/4b+b");
  await page.goBack();
  await expect(button(page, "1. White e5")).toBeVisible();
  await expect(piece(page, "a1")).toHaveCount(0);
});

test("a broken import stays in its box; other notations and files open", async ({ page }) => {
  await page.goto("/analysis?moves=e5,e5");
  await expect(page.locator("#problem")).toContainText("move 2: e5 is taken");
  await tool(page, "Import");
  const box = page.getByLabel("A record or a list of moves");
  await box.fill("4 4\n4 4\n9 9");
  await page.getByLabel("Notation").selectOption("CodinGame");
  await button(page, "Open").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toHaveText(
    "Line 3: 9 9 is not on this board.",
  );
  await expect(box).toHaveValue("4 4\n4 4\n9 9");
  await expectAccessible(page);
  await box.fill("4 4\n4 4\n0 0");
  await button(page, "Open").click();
  await expectAt(page, "/analysis?variant=yavalath:swap&moves=e5,swap,a1");

  await tool(page, "Import");
  await page.getByLabel("Notation").selectOption("yavali");
  const text = '\ufeffe5\r\n[Variant "yali"]\r\n[Player1 "Zoë"]\r\nB1–B3 {long} (b2b3)';
  const file = { name: "games.txt", mimeType: "text/plain", buffer: Buffer.from(text, "utf16le") };
  await page.getByLabel("Or a file").setInputFiles(file);
  await page.getByLabel("Choose one of 2 games").selectOption("2");
  await button(page, "Open").click();
  await expect(moves(page)).toContainText("Zoë1b1-b3long1b2-b3");
  await expect(piece(page, "b3")).toBeVisible();
});

test("the editor gives the move to either side", async ({ page }) => {
  await page.goto("/analysis?moves=e5");
  await tool(page, "Edit");
  await page.getByRole("group", { name: "Whose move" }).getByLabel("White").check();
  await expect(page.locator("#editor-state")).toHaveText("White to move.");
  await button(page, "Analyse").click();
  await explore(page, "e4");
  await expect(button(page, "1. White e4")).toBeVisible();
  await expect(engine(page)).toContainText("Black to move");
});

test("on a phone the board and its steps stay in view while the panel scrolls", async ({
  person,
}) => {
  const page = await person(PHONE);
  await page.goto("/analysis?moves=e5,a1,e4,b2");
  await tool(page, "All moves");
  await button(page, "Export").scrollIntoViewIfNeeded();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(100);
  for (const part of [board(page), button(page, "Previous move")])
    await expect(part).toBeInViewport({ ratio: 1 });
});

test("arrows and circles are drawn by mouse and finger, and a link says what it leaves out", async ({
  page,
  person,
}) => {
  await page.goto("/analysis?moves=e5");
  await expectPly(page, 1);
  await expect(page.locator("#unlinked")).toBeHidden();
  const [from, to] = await centres(page, "e5", "e2");
  await page.mouse.move(...from);
  await page.mouse.down({ button: "right" });
  await page.mouse.move(...to);
  await page.mouse.up({ button: "right" });
  await expect(page.locator("#unlinked")).toBeVisible();
  await tool(page, "Export");
  await expect(page.getByLabel("Record, with")).toHaveValue(/e5 \{\[%cal Ge5e2\]\}/);
  await expect(page.getByRole("dialog")).toContainText("A link holds only this line");

  const phone = await person(PHONE);
  await phone.goto("/analysis?moves=e5");
  await expectPly(phone, 1);
  await button(phone, "Draw on the board").click();
  await phone.getByRole("radio", { name: "Red" }).check();
  await drag(phone, "c3", "g3");
  for (const name of ["d4", "f4", "d4"]) await press(phone, name);
  await expectAccessible(phone);
  await tool(phone, "Export");
  await expect(phone.getByLabel("Record, with")).toHaveValue(
    /e5 \{\[%csl Rf4\] \[%cal Rc3g3\]\}\n/,
  );
});

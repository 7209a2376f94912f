import {
  board,
  button,
  cell,
  centres,
  drag,
  expect,
  fingerOn,
  gesture,
  openTable,
  PHONE,
  piece,
  play,
  press,
  status,
  test,
} from "./fixtures.js";
import { opening, YALI } from "./support/games.js";

const HOT_SEAT = ["me", "me"];
const moves = (page) => page.locator(".moves li");
const voice = (page) => board(page).locator("[aria-live]");

test("a ghost stone follows the pointer, and the aid marks losing cells", async ({ page }) => {
  await openTable(page, "yavalath", HOT_SEAT, { moves: "e4 a1 e5 i1" });
  await cell(page, "c3").hover();
  await expect(page.locator(".ghost use")).toHaveAttribute("href", "#piece-white");
  await cell(page, "e4").hover();
  await expect(page.locator(".ghost")).toHaveCount(0);

  await expect(page.locator(".losing")).toHaveCount(0);
  await page.getByLabel("Mark losing cells").check();
  await page.reload();
  await expect(page.locator(".losing")).toHaveCount(2);
  await expect(cell(page, "e6")).toHaveAccessibleName("e6, Empty, would lose");
});

test("a double click makes one move", async ({ page }) => {
  await openTable(page, "yavalath", HOT_SEAT);
  await cell(page, "e5").dblclick({ delay: 60 });
  await play(page, "a1");
  await expect(moves(page)).toHaveText(["1 e5", "2 a1"]);

  await openTable(page, "yali", HOT_SEAT, { moves: "b1-b3 b7-b6" });
  await cell(page, "b6").dblclick();
  await cell(page, "b5").dblclick({ delay: 60 });
  await play(page, "c7-c6");
  await expect(moves(page)).toHaveText(["1 b1-b3", "2 b7-b6", "3 b6-b5", "4 c7-c6"]);
});

test("a held finger never picks another cell", async ({ person }) => {
  const page = await person(PHONE);
  await openTable(page, "yavalath", HOT_SEAT);
  const finger = await fingerOn(page);
  const [[x, y], [nextX], far] = await centres(page, "e5", "e6", "e8");
  const border = (x + nextX) / 2;

  await finger.down([x, y]);
  await finger.move(far);
  await finger.up();
  // It lands just inside e5, and rolls over the border.
  await finger.down([border - 4, y]);
  await finger.move([border + 4, y]);
  await finger.up();
  await expect(moves(page)).toHaveText(["1 e5"]);
});

test("a YALi marble shows that it can move, and where to", async ({ page }) => {
  await openTable(page, "yali", HOT_SEAT);
  await cell(page, "b7").hover();
  await expect(page.locator(".halo")).toHaveCount(0);
  await cell(page, "b2").hover();
  await expect(page.locator(".halo")).toHaveCount(1);

  await drag(page, "b2", "b5");
  await expect(page.locator(".target")).toHaveCount(3);
  await expect(page.getByRole("gridcell", { name: "within reach" })).toHaveCount(3);
  await expect(moves(page)).toHaveCount(0);
  await press(page, "d5");
  await expect(page.locator(".target")).toHaveCount(0);
});

test("a marble shows its crosses for as long as it is pressed", async ({ page, person }) => {
  await openTable(page, "yali", HOT_SEAT);
  await cell(page, "b2").hover();
  await page.mouse.down();
  await expect(page.locator(".target")).toHaveCount(3);
  await page.mouse.up();
  await expect(page.locator(".target")).toHaveCount(3);
  await expect(async () => {
    await press(page, "b2");
    expect(await page.locator(".target").count()).toBe(0);
  }).toPass({ intervals: [600] });

  const phone = await person(PHONE);
  await openTable(phone, "yali", HOT_SEAT);
  await (await fingerOn(phone)).down((await centres(phone, "b2"))[0]);
  await expect(phone.locator(".target")).toHaveCount(3);
});

test("the YALi board rocks toward the mover, and a marble hops along its route", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await openTable(page, "yali", HOT_SEAT, { moves: "b2-b3 b7-b6" });
  await expect(status(page)).toContainText("North to move againA level board keeps the turn.");
  await page.evaluate(() => {
    document.addEventListener("move", () => {
      const [hop] = document.querySelector('[data-at="b5"] use').getAnimations();
      window.stops = hop.effect.getKeyframes().filter((_, index) => index % 2 === 0);
    });
  });
  await play(page, "d7-b5");
  expect(await page.evaluate(() => stops.map((stop) => stop.transform))).toEqual([
    "translate(200px, -200px) scale(1)",
    "translate(0px, -200px) scale(1)",
    "translate(0px, 0px) scale(1)",
  ]);

  const width = async (name) => (await cell(page, name).boundingBox()).width;
  await expect.poll(async () => (await width("b8")) / (await width("b1"))).toBeGreaterThan(1.05);
  await expect(page.getByRole("img", { name: "The board leans to South by 2" })).toBeVisible();
});

test("an earned edge move is obvious", async ({ page }) => {
  await openTable(page, "yali", HOT_SEAT, { moves: opening(YALI, 12) });
  await expect(status(page)).toContainText("North: edge move");
  await expect(page.locator(".due")).toHaveCount(2);
  await expect(button(page, "Skip edge move")).toBeVisible();
  await expect(page.locator("tilt-gauge")).toBeVisible();
});

test("the form's board switches the rules and picks the metal", async ({ page }) => {
  await page.goto("/new?game=yali");
  await expect(piece(page, "e5")).toBeVisible();
  await press(page, "e5");
  await expect(page.getByLabel("Advanced rules")).toBeChecked();
  await expect(piece(page, "w4")).toHaveCount(0);
  await press(page, "w4");
  await expect(piece(page, "w4")).toBeVisible();

  await press(page, "b7");
  await expect(page.getByRole("radio", { name: "Silver" })).toBeChecked();
  await button(page, "Start the game").click();
  await expect(status(page)).toContainText("Your move");
  await expect(piece(page, "a1")).toHaveAttribute("data-look", "silver");
});

test("both boards work by keyboard, and speak", async ({ page }) => {
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await openTable(page, "yavalath", HOT_SEAT, { moves: "e3 a1 e4 i1" });
  await page.getByRole("link", { name: "Rules" }).last().focus();
  await keys("Tab", "ArrowUp", "ArrowUp");
  await expect(cell(page, "c4")).toBeFocused();
  await keys("ArrowDown", "ArrowDown", "Enter");
  await expect(voice(page)).toHaveText("White played e5. Black wins.");

  await openTable(page, "yali", HOT_SEAT);
  await cell(page, "b2").focus();
  await keys("Space");
  await expect(voice(page)).toHaveText("b2 can reach a3, b3, c3.");
  await keys("Escape");
  await expect(cell(page, "b2")).toHaveAccessibleName("b2, South, can move");
  await keys("Enter", "ArrowUp", "Enter");
  await expect(voice(page)).toHaveText(
    "South played b2 to b3. The board leans to North by 1. North to move.",
  );
});

test("moves can be typed, and a wrong one is explained", async ({ page }) => {
  const input = page.getByLabel("Type a move");
  const type = async (text) => {
    await input.fill(text);
    await input.press("Enter");
  };
  await openTable(page, "yavalath:swap", HOT_SEAT, { moves: "e5" });
  for (const [text, objection] of [
    ["E5", "e5 is taken."],
    ["c9", "c9 is not on this board."],
  ]) {
    await type(text);
    await expect(page.locator("move-input .error")).toHaveText(objection);
    await expect(input).toHaveValue(text);
  }
  await type(" Swap ");
  await expect(moves(page)).toHaveText(["1 e5", "2 swap"]);

  await openTable(page, "yali", HOT_SEAT);
  await type("B2 – b3");
  await expect(moves(page)).toHaveText(["1 b2-b3"]);
});

test("muted sound and reduced motion are respected", async ({ page }) => {
  await page.addInitScript(() => {
    window.effects = { tones: 0, animations: 0 };
    OscillatorNode.prototype.start = () => effects.tones++;
    OscillatorNode.prototype.stop = () => {};
    Element.prototype.animate = () => effects.animations++;
  });
  await openTable(page, "yavalath", HOT_SEAT);
  await button(page, "Mute sound").click();
  await play(page, "e5 a1");
  expect(await page.evaluate(() => effects)).toEqual({ tones: 0, animations: 0 });

  await button(page, "Mute sound").click();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await gesture(page, "c3");
  await page.waitForFunction(() => effects.tones > 0 && effects.animations > 0);
});

test("audio that the system interrupted is resumed", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(AudioContext.prototype, "state", { get: () => "interrupted" });
    AudioContext.prototype.resume = async () => {
      window.resumed = true;
    };
  });
  await openTable(page, "yavalath", HOT_SEAT);
  await play(page, "e5");
  await page.waitForFunction(() => window.resumed);
});

test("a phone shows board, clocks and whose move it is without scrolling", async ({ person }) => {
  const page = await person(PHONE);
  for (const [variant, seats] of [
    ["yavalath:five-not-four,3p", 3],
    ["yali", 2],
    ["yali:rows=16", 2],
  ]) {
    await openTable(page, variant, Array(seats).fill("me"), {
      clock: { initial: 3600, increment: 3 },
    });
    await expect(page.getByRole("timer")).toHaveCount(seats);
    for (const part of [
      page.getByRole("grid"),
      status(page),
      ...(await page.getByRole("timer").all()),
    ])
      await expect(part).toBeInViewport({ ratio: 1 });
  }
});

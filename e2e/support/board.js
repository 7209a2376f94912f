import { expect } from "@playwright/test";

const BUTTONS = { swap: "Swap Colors (Pie Rule)", skip: "Skip edge move", pass: "Pass" };

export const board = (page) => page.locator("yavalath-board, yali-board").first();
export const cell = (page, name) => board(page).locator(`[data-cell="${name}"]`);
export const piece = (page, name) => board(page).locator(`.piece[data-at="${name}"]`);

/** Where cells are on the screen now, with the board scrolled into view. */
export const centres = (page, ...names) =>
  board(page).evaluate((element, cells) => {
    element.scrollIntoView({ block: "nearest" });
    return cells.map((name) => {
      const box = element.querySelector(`[data-cell="${name}"]`).getBoundingClientRect();
      return [box.x + box.width / 2, box.y + box.height / 2];
    });
  }, names);

const isPhone = (page) => page.viewportSize().width < 600;

/** Clicks a cell, or taps it on a phone. */
export async function press(page, name) {
  const [at] = await centres(page, name);
  await (isPhone(page) ? page.touchscreen.tap(...at) : page.mouse.click(...at));
}

/** A real finger: `await finger.down([x, y])`, then `move` and `up`. */
export async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  const touch = (type) => (at) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: at ? [{ x: at[0], y: at[1] }] : [],
    });
  return { down: touch("touchStart"), move: touch("touchMove"), up: touch("touchEnd") };
}

/** Drags from one cell to another, with a finger on a phone. */
export async function drag(page, from, to) {
  const [start, end] = await centres(page, from, to);
  if (isPhone(page)) {
    const finger = await fingerOn(page);
    await finger.down(start);
    await finger.move(end);
    return finger.up();
  }
  await page.mouse.move(...start);
  await page.mouse.down();
  await page.mouse.move(...end);
  await page.mouse.up();
}

const untilLegal = (page, move) =>
  page.waitForFunction(
    (wanted) => document.querySelector("yavalath-board, yali-board")?.legal?.includes(wanted),
    move,
  );

/** Makes one move by pointer once it is legal, without waiting for the server. */
export async function gesture(page, move, { dragging = false } = {}) {
  await untilLegal(page, move);
  const [from, to] = move.split("-");
  if (BUTTONS[move]) return page.getByRole("button", { name: BUTTONS[move], exact: true }).click();
  if (to && dragging) return drag(page, from, to);
  await press(page, from);
  if (to) await press(page, to);
}

/** Makes moves at a table by pointer, each once the server has acknowledged the one before. */
export async function play(page, moves, options) {
  for (const move of moves.split(" ")) {
    await untilLegal(page, move);
    await (page.url().includes("/index.html") ? playInApp : playOnSite)(page, move, options);
  }
}

async function playOnSite(page, move, options) {
  const stored = page.waitForResponse((answer) => answer.url().endsWith("/moves"));
  await gesture(page, move, options);
  const answer = await stored;
  expect([answer.status(), answer.request().postDataJSON().move]).toEqual([200, move]);
}

async function playInApp(page, move, options) {
  const ply = Number(await board(page).getAttribute("data-ply"));
  await gesture(page, move, options);
  await board(page)
    .and(page.locator(`:not([data-pending], [data-ply="${ply}"])`))
    .waitFor();
}

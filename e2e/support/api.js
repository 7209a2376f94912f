import { appPages, callInApp } from "./app.js";

/** Calls the API with a page's cookies, and throws on a refusal. */
export async function api(page, path, data) {
  if (appPages.has(page)) {
    if (path === "/guests") return;
    if (page.url() === "about:blank") await page.goto("/rules/yali");
    return page.evaluate(callInApp, [data ? "POST" : "GET", `/api${path}`, data]);
  }
  const response = await page.request.fetch(`/api${path}`, { method: data ? "POST" : "GET", data });
  if (!response.ok()) throw new Error(`${path}: ${response.status()} ${await response.text()}`);
  return response.json();
}

export const PASSWORD = "correct horse";

let accounts = 0;

/** Signs a page's browser up under a name that no other test has. */
export async function signUp(page, stem) {
  const { name } = await api(page, "/accounts", {
    name: `${stem}${++accounts}`,
    password: PASSWORD,
  });
  return name;
}

/** Makes a table, as a guest if the browser is nobody yet, plays any moves, and opens its page. */
export async function openTable(page, variant, seats, { moves = "", ...terms } = {}) {
  if ((await page.context().cookies()).length === 0) await api(page, "/guests", {});
  const { id } = await api(page, "/tables", { variant, seats, ...terms });
  for (const [ply, move] of moves.split(" ").filter(Boolean).entries())
    await api(page, `/tables/${id}/moves`, { ply, move });
  await page.goto(`/t/${id}`);
  return id;
}

/** Makes a table of `pages` in seat order, as guests unless they are somebody, and plays any moves. */
export async function startGame(pages, variant, { moves = "", ...terms } = {}) {
  for (const page of pages)
    if ((await page.context().cookies()).length === 0) await api(page, "/guests", {});
  const seats = pages.map((_, index) => (index ? "open" : "me"));
  const { id } = await api(pages[0], "/tables", { variant, seats, ...terms });
  for (const page of pages.slice(1)) await api(page, `/tables/${id}/join`, {});
  await sendMoves(pages, id, moves);
  return id;
}

/** Sends each move as the one of `pages` whose seat is to move. */
export async function sendMoves(pages, id, moves) {
  for (const move of moves.split(" ").filter(Boolean)) {
    const { ply, to_move: seat } = (await api(pages[0], `/tables/${id}`)).scene;
    await api(pages[seat - 1], `/tables/${id}/moves`, { ply, move });
  }
}

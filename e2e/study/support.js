import { board, expect, gesture } from "../fixtures.js";

export const engine = (page) => page.getByRole("region", { name: "Engine" });
export const moves = (page) => page.getByRole("region", { name: "Moves" });
export const coach = (page) => page.locator("#coach");

export const expectPly = (page, ply) => expect(board(page)).toHaveAttribute("data-ply", `${ply}`);

/** Makes moves on the analysis board by pointer. */
export async function explore(page, line) {
  for (const move of line.split(" ")) await gesture(page, move);
  await expect(board(page)).not.toHaveAttribute("data-pending");
}

/** The text of the file that a click downloads. */
export async function downloaded(page, link) {
  const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
  const chunks = await (await download.createReadStream()).toArray();
  return Buffer.concat(chunks).toString();
}

/** Unfolds the tools, and presses one. */
export async function tool(page, name) {
  await expect(board(page)).toHaveAttribute("data-ply");
  const tools = page.locator("#tools");
  if ((await tools.getAttribute("open")) === null) await tools.locator("summary").click();
  await tools.getByText(name, { exact: true }).click();
}

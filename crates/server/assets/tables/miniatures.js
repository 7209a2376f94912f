import { miniature } from "../board/miniature.js";
import { request } from "../web/api.js";
import { el, fill } from "../web/dom.js";

/** @import { Listing, Schemas } from "./types.js" */

const BOARDS_AT_ONCE = 24;

/**
 * By table: its frame, the versions asked for and drawn, and whose place it is seen from.
 * @type {Map<string, { frame: HTMLElement, asked: number, drawn: number, seat: number }>}
 */
const known = new Map();
/** @type {Set<string>} */
const wanted = new Set();

/**
 * A frame with a table's board, which follows shortly. Only boards that have changed are fetched,
 * and those of one list together.
 * @param {Listing} table
 */
export function miniatureOf({ id, version, you }) {
  const entry = known.get(id) ?? {
    frame: el("span", { class: "miniature" }),
    asked: 0,
    drawn: 0,
    seat: 1,
  };
  known.set(id, entry);
  entry.seat = you[0] ?? 1;
  if (version > entry.asked) {
    entry.asked = version;
    if (wanted.size === 0) queueMicrotask(fetchWanted);
    wanted.add(id);
  }
  return entry.frame;
}

function fetchWanted() {
  const ids = [...wanted];
  wanted.clear();
  while (ids.length > 0) draw(ids.splice(0, BOARDS_AT_ONCE));
  // A lobby that is left open sees tables without end.
  for (const [id, { frame }] of known) if (!frame.isConnected) known.delete(id);
}

/** @param {string[]} ids */
async function draw(ids) {
  /** @type {Schemas["TableBoard"][]} */
  const boards = await request("GET", `/api/boards?tables=${ids}`).catch(() => []);
  for (const id of ids) {
    const [entry, board] = [known.get(id), boards.find((it) => it.id === id)];
    // One that did not come is asked for again when its list is next drawn.
    if (entry && !board) entry.asked = entry.drawn;
    if (!entry || !board || board.version <= entry.drawn) continue;
    entry.drawn = board.version;
    fill(entry.frame, miniature(board.scene, entry.seat));
  }
}

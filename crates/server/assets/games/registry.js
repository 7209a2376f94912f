import "../board/controls.js";
import { yali } from "./yali/index.js";
import { yavalath } from "./yavalath/index.js";

/** @import { GameParts } from "./types.js" */

/** The browser's part of each game, by its id. @type {Record<string, GameParts>} */
export const partsOf = { yavalath, yali };

/**
 * A board for a game. Importing this module also defines the elements that go with one.
 * @param {string} game a scene's `game`
 */
export function createBoard(game) {
  const board = new partsOf[game].Board();
  board.classList.add("board");
  return board;
}

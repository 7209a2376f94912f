import "../board/controls.js";
import "./yali/gauge.js";
import { YaliBoard } from "./yali/board.js";
import { YavalathBoard } from "./yavalath/board.js";

/** @import { Board } from "../board/board.js" */

/**
 * A board for a game. Importing this module also defines the elements that go with one.
 * @param {string} game a scene's `game`
 * @returns {Board}
 */
export const createBoard = (game) => (game === "yali" ? new YaliBoard() : new YavalathBoard());

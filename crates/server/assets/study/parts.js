import { createBoard } from "../games/registry.js";
import { find, picture } from "../web/dom.js";

/** @import { Board } from "../board/board.js" */
/** @import { Overlay, Tone } from "../board/types.js" */

/**
 * The element of this page with an id.
 * @param {string} id
 */
export const part = (id) => find(`#${id}`, HTMLElement);

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export const onClick = (id, action) => part(id).addEventListener("click", () => action());

/** @type {Board | undefined} */
let board;

/**
 * The board on the stage, which is replaced when the game changes.
 * @param {string} game
 */
export function stageBoard(game) {
  if (board && part("study").dataset.game === game) return board;
  board?.remove();
  board = createBoard(game);
  board.id = "board";
  part("study").dataset.game = game;
  part("stage").append(board);
  return board;
}

/**
 * A small stone or marble, as the board draws it.
 * @param {string} colour
 */
export const swatch = (colour) => picture(`piece-${board?.look(colour) ?? colour}`);

/**
 * One move: a ring around a cell, or an arrow.
 * @param {string[]} route
 * @param {Tone} tone
 * @returns {Overlay}
 */
export function pointer(route, tone) {
  if (route.length > 1) return { arrows: [{ route, tone }] };
  return { marks: route.map((cell) => ({ cell, shape: "ring", tone })) };
}

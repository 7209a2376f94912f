/** @import { Board } from "../board/board.js" */
/** @import { Scene } from "../board/types.js" */

/**
 * The seat to move, as the viewer is told of it.
 * @typedef {object} Mover
 * @property {string} colour in the page's language
 * @property {boolean} isYou whether it is the viewer's only seat
 * @property {boolean} isHere whether it is played on this screen
 */

/**
 * How the id of a message about a player's fall ends: whom it is about, after `out-` if the others
 * play on, or `note` for a few words beside their name.
 * @typedef {`${"" | "out-"}${"you" | "computer" | "named"}` | "note"} FallForm
 */

/**
 * A preference that is on or off, and that the game's board reads.
 * @typedef {{ label: string, name: string, on: string, off: string, isHelp?: boolean }} Switch
 */

/**
 * What a game's folder gives the pages.
 * @typedef {object} GameParts
 * @property {new () => Board} Board
 * @property {Switch[]} switches
 * @property {(scene: Scene, mover: Mover) => { headline?: string, detail?: string }} wordTurn
 *   puts a scene's `reason` in words
 * @property {(variant: string, form: FallForm, name: string) => string} [wordFall]
 *   says that a player's own move put them out
 * @property {(scene: Scene, cell: string, form: HTMLFormElement) => void} [chooseOnPreview]
 *   answers a click on the new-game form's board
 */

export {};

import { capitalise } from "../web/dom.js";

/** @import { Scene } from "./types.js" */

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export const colourName = (scene, seat) => capitalise(scene.colours[seat - 1]);

/**
 * What a screen reader says of a new position: the move, then the result or whose turn it is.
 * @param {Scene} scene
 * @param {string[]} names by seat; colours serve where there are none
 * @param {string[]} remarks the game's own
 */
export function describeScene(scene, names, remarks) {
  const who = (/** @type {number} */ seat) =>
    names[seat - 1] ? `${names[seat - 1]}, ${colourName(scene, seat)},` : colourName(scene, seat);
  const { last, ranks, to_move: mover } = scene;
  const sentences = [];
  if (last && !last.move.startsWith("out:"))
    sentences.push(`${who(last.seat)} played ${last.move.replace("-", " to ")}`);
  if (last) sentences.push(...remarks);
  if (ranks) {
    const first = ranks.flatMap((rank, index) => (rank === 1 ? [index + 1] : []));
    sentences.push(first.length === 1 ? `${who(first[0])} wins` : "The game is drawn");
  } else if (mover) {
    sentences.push(...scene.out.map((seat) => `${who(seat)} is out`));
    sentences.push(`${who(mover)} to move`);
  }
  return sentences.map((sentence) => `${sentence}.`).join(" ");
}

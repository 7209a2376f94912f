import { colourWord, sentence, sentences } from "../web/words.js";
import { t } from "../words/board.js";

/** @import { Scene } from "./types.js" */

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export const colourName = (scene, seat) => colourWord(scene.colours[seat - 1]);

/**
 * What a screen reader says of a new position: the move, then the result or whose turn it is.
 * @param {Scene} scene
 * @param {string[]} names by seat; colours serve where there are none
 * @param {string[]} remarks the game's own
 */
export function describeScene(scene, names, remarks) {
  const about = (/** @type {number} */ seat) => {
    const [name, colour] = [names[seat - 1], colourName(scene, seat)];
    return { who: name ? t("board-named", { name, colour }) : colour };
  };
  const { last, ranks, to_move: mover } = scene;
  const said = [];
  if (last && !last.move.startsWith("out:")) {
    const [from, to] = last.move.split("-");
    const { who } = about(last.seat);
    said.push(to ? t("board-moved", { who, from, to }) : t("board-played", { who, move: from }));
  }
  if (last) said.push(...remarks);
  if (ranks) {
    const first = ranks.flatMap((rank, index) => (rank === 1 ? [index + 1] : []));
    said.push(first.length === 1 ? t("board-wins", about(first[0])) : t("board-drawn"));
  } else if (mover) {
    said.push(...scene.out.map((seat) => t("board-is-out", about(seat))));
    said.push(t("board-to-move", about(mover)));
  }
  return sentences(...said.map(sentence));
}

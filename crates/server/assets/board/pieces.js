import { fill, set, svg } from "../web/dom.js";
import { piece, translate } from "./shapes.js";

/** @import { Scene, Spot } from "./types.js" */

/** The stones or marbles on a board. Each keeps its element, so that it can be seen to move. */
export class Pieces {
  element = svg("g");
  /** @type {Map<string, SVGElement>} */
  byCell = new Map();

  /**
   * @param {Spot} spot
   * @param {string} look
   */
  add(spot, look) {
    const element = set(piece(spot, look), { "data-look": look });
    return this.#put(element, spot);
  }

  /**
   * @param {string} from
   * @param {Spot} to
   */
  move(from, to) {
    const element = this.byCell.get(from);
    this.byCell.delete(from);
    return element && this.#put(element, to);
  }

  /**
   * Makes the pieces those of a scene, leaving alone those that are right already.
   * @param {Scene} scene
   * @param {{ at(cell: string): Spot, look(colour: string): string }} board
   */
  match(scene, board) {
    for (const [cell, element] of this.byCell) {
      if (scene.pieces[cell] && element.dataset.look === board.look(scene.pieces[cell])) continue;
      element.remove();
      this.byCell.delete(cell);
    }
    const dimmed = scene.out.map((seat) => scene.colours[seat - 1]);
    for (const [cell, colour] of Object.entries(scene.pieces)) {
      const element = this.byCell.get(cell) ?? this.add(board.at(cell), board.look(colour));
      element.classList.toggle("pending", false);
      element.classList.toggle("out", dimmed.includes(colour));
    }
  }

  clear() {
    this.byCell.clear();
    fill(this.element);
  }

  async settled() {
    const moving = this.element.getAnimations({ subtree: true });
    const finite = moving.filter((it) => it.effect?.getTiming().iterations !== Infinity);
    await Promise.allSettled(finite.map((animation) => animation.finished));
  }

  /**
   * A piece is pending until a scene bears it out.
   * @param {SVGElement} element
   * @param {Spot} spot
   */
  #put(element, spot) {
    this.byCell.set(spot.cell, element);
    this.element.append(element);
    return set(element, {
      transform: translate(spot),
      "data-at": spot.cell,
      class: "piece pending",
    });
  }
}

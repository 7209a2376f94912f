import { el } from "../web/dom.js";
import { prefer, preference } from "../web/preferences.js";
import { allowsHelp } from "./facts.js";

/** @import { Board } from "../board/board.js" */
/** @import { Table } from "./types.js" */

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
function checkbox(label, checked, onChange) {
  const input = el("input", { type: "checkbox", checked });
  input.addEventListener("change", () => onChange(input.checked));
  return el("label", { class: "option" }, input, label);
}

/** How the person likes the board to look. */
export class Options {
  element = el("div", { class: "options" });
  #turned = false;
  #board;

  /**
   * @param {Board} board
   * @param {string} game
   * @param {() => void} onChange
   */
  constructor(board, game, onChange) {
    this.#board = board;
    addEventListener("preference", onChange);
    const aid = checkbox("Mark losing cells", preference("aid") === "on", (on) =>
      prefer("aid", on ? "on" : "off"),
    );
    const silver = checkbox("Play silver", preference("metal") === "silver", (on) =>
      prefer("metal", on ? "silver" : "gold"),
    );
    const turn = checkbox("Turn the board", false, (on) => {
      this.#turned = on;
      onChange();
    });
    this.element.append(...(game === "yali" ? [silver, turn] : [aid]));
  }

  /** @param {Table} table */
  update(table) {
    const yali = table.scene.game === "yali";
    const north = table.you.length === 1 && table.you[0] === 2;
    this.#board.ownColour = north ? "north" : "south";
    this.#board.flipped = yali && north !== this.#turned;
    this.#board.showLosing = allowsHelp(table) && preference("aid") === "on";
    this.element.hidden = !yali && !allowsHelp(table);
  }
}

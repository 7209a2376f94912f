import { partsOf } from "../games/registry.js";
import { el } from "../web/dom.js";
import { prefer, preference } from "../web/preferences.js";
import { t } from "../words/table.js";
import { allowsHelp, mySeatsInPlay } from "./facts.js";

/** @import { Board } from "../board/board.js" */
/** @import { Confirmation } from "./confirmation.js" */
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

/** How the person likes the board to look and to behave. */
export class Options {
  element = el("div", { class: "options" });
  #turned = false;
  /** The switches that a serious game goes without. @type {HTMLElement[]} */
  #aids = [];
  #confirms;
  #board;

  /**
   * @param {Board} board
   * @param {string} game
   * @param {Confirmation} confirmation
   * @param {() => void} onChange
   */
  constructor(board, game, confirmation, onChange) {
    this.#board = board;
    this.#confirms = checkbox(t("table-confirm-moves"), confirmation.isOn, (isOn) => {
      confirmation.isOn = isOn;
    });
    this.element.append(this.#confirms);
    addEventListener("preference", onChange);
    for (const { label, name, on, off, isHelp } of partsOf[game].switches) {
      const box = checkbox(label, preference(name) === on, (isOn) => prefer(name, isOn ? on : off));
      this.element.append(box);
      if (isHelp) this.#aids.push(box);
    }
    const turn = (/** @type {boolean} */ isOn) => {
      this.#turned = isOn;
      onChange();
    };
    if (board.hasEnds) this.element.append(checkbox(t("table-turn-board"), false, turn));
  }

  /** @param {Table} table */
  update(table) {
    const { you, scene } = table;
    this.#board.face(you.length === 1 ? you[0] : 1, scene, this.#turned);
    this.#board.showLosing = allowsHelp(table) && preference("aid") === "on";
    for (const aid of this.#aids) aid.hidden = !allowsHelp(table);
    this.#confirms.hidden = mySeatsInPlay(table).length === 0;
    this.element.hidden = !this.element.querySelector("label:not([hidden])");
  }
}

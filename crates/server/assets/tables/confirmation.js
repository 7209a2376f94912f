import { cellOf } from "../board/pointer.js";
import { request } from "../web/api.js";
import { button } from "../web/dom.js";
import { toastError } from "../web/toast.js";
import { t } from "../words/table.js";

/** @import { Board } from "../board/board.js" */
/** @import { Interlude } from "./status.js" */
/** @import { Schemas, Table } from "./types.js" */

/** Holds a move on the board until the person confirms it, if that is how they like it. */
export class Confirmation {
  /** @type {string | null} */
  move = null;
  #preferences;
  /** @type {keyof Schemas["Preferences"]} */
  #which;
  #buttons;

  /**
   * @param {Table} table
   * @param {Schemas["Preferences"]} preferences
   * @param {Board} board
   * @param {(move: string | null) => void} onAnswer given the move if it is to be played
   */
  constructor(table, preferences, board, onAnswer) {
    this.#preferences = preferences;
    this.#which = table.clock?.days ? "confirm_days" : "confirm_others";
    const answer = (/** @type {boolean} */ isMeant) => {
      const { move } = this;
      if (!move) return;
      this.move = null;
      // The buttons are about to go, and a keyboard's place would go with them.
      if (this.#buttons.some((it) => it.matches(":focus-visible"))) board.focus();
      onAnswer(isMeant ? move : null);
    };
    this.#buttons = [
      button(t("table-cancel"), () => answer(false)),
      button(t("table-confirm"), () => answer(true), { class: "primary" }),
    ];
    // Touching another cell begins another move.
    const changeMind = (/** @type {Event} */ { target }) => {
      const cell = cellOf(target);
      if (this.move && cell && cell !== board.route(this.move).at(-1)) answer(false);
    };
    board.addEventListener("pointerdown", changeMind, { capture: true });
    addEventListener("keydown", ({ key }) => key === "Escape" && answer(false), { capture: true });
  }

  /** Whether moves wait, at this table and at others with its kind of clock. */
  get isOn() {
    return Boolean(this.#preferences[this.#which]);
  }
  set isOn(isOn) {
    this.#preferences[this.#which] = isOn;
    const path = "/api/me/preferences";
    // The other choice may have been changed since this page came.
    request("GET", path)
      .then((stored) => request("PUT", path, { ...stored, [this.#which]: this.isOn }))
      .catch(toastError);
  }

  /** @returns {Interlude | null} */
  get interlude() {
    if (!this.move) return null;
    return {
      headline: t("table-play-move", { move: this.move }),
      detail: t("table-not-sent"),
      buttons: this.#buttons,
    };
  }
}

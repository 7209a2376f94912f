import { games } from "../games/described.js";
import { button, el, fill } from "../web/dom.js";
import { Companion } from "./companion.js";

/** @import { Board } from "./board.js" */

/** `<move-buttons for=…>`: a button for each legal move that cannot be made on the board. */
class MoveButtons extends Companion {
  #shown = "";

  /** @param {Board} board */
  update(board) {
    const buttons = board.scene ? games[board.scene.game].buttons : [];
    const offered = buttons.filter(([move]) => board.legal.includes(move));
    if (this.#shown === offered.join()) return;
    this.#shown = offered.join();
    const play = (/** @type {string} */ move) => () => {
      // The button is about to go, and a keyboard's place would go with it.
      if (this.querySelector(":focus-visible")) this.board?.focus();
      this.board?.play(move);
    };
    fill(this, ...offered.map(([move, label]) => button(label, play(move), { class: "primary" })));
  }
}

/**
 * Letter case, spaces and dashes make no difference to a typed move.
 * @param {string} move
 */
const plain = (move) => move.toLowerCase().replace(/[\s\p{Pd}\u2212.,;!?]/gu, "");

/**
 * Why a typed move cannot be made, as far as the scene tells.
 * @param {Board} board
 * @param {string} typed
 */
function objection(board, typed) {
  if (board.legal.length === 0) return "You have no move to make now.";
  const cells = typed.match(/[a-z]\d+/g) ?? [];
  const outside = cells.find((cell) => !board.has(cell));
  if (outside) return `${outside} is not on this board.`;
  const namesTwoCells = board.scene && games[board.scene.game].example_move.includes("-");
  const [from, to] = namesTwoCells ? cells : [undefined, cells[0]];
  if (from && !board.scene?.pieces[from]) return `${from} is empty.`;
  if (to && board.scene?.pieces[to]) return `${to} is taken.`;
  return `That is not a legal move here; ${board.legal[0]} is one.`;
}

/** `<move-input for=…>`: a box to type moves in. */
class MoveInput extends Companion {
  #input = el("input", {
    "aria-label": "Type a move",
    placeholder: "Type a move",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    maxlength: 24,
  });
  #error = el("p", { class: "error", role: "alert" });
  #form = el("form", {}, this.#input, this.#error);

  constructor() {
    super();
    this.#input.addEventListener("input", () => fill(this.#error));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      const [board, typed] = [this.board, plain(this.#input.value)];
      if (!board || !typed) return;
      const move = board.legal.find((legal) => plain(legal) === typed);
      fill(this.#error, !move && objection(board, typed));
      if (!move) return this.#input.select();
      this.#input.value = "";
      board.play(move);
    });
  }

  connectedCallback() {
    fill(this, this.#form);
    super.connectedCallback();
  }

  /** @param {Board} board */
  update({ scene }) {
    if (scene) this.#input.placeholder = `Type a move: ${games[scene.game].example_move}`;
  }
}

customElements.define("move-buttons", MoveButtons);
customElements.define("move-input", MoveInput);

import { games } from "../games/described.js";
import { button, el, fill } from "../web/dom.js";
import { halfWidth } from "../web/words.js";
import { t } from "../words/board.js";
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
 * Letter case and width, spaces and dashes make no difference to a typed move.
 * @param {string} move
 */
const plain = (move) =>
  halfWidth(move)
    .toLowerCase()
    .replace(/[\s\p{Pd}\u2212.,;!?。、]/gu, "");

/**
 * Why a typed move cannot be made, as far as the scene tells.
 * @param {Board} board
 * @param {string} typed
 */
function objection(board, typed) {
  if (board.legal.length === 0) return t("board-no-move");
  const cells = typed.match(/[a-z]\d+/g) ?? [];
  const outside = cells.find((cell) => !board.has(cell));
  if (outside) return t("board-outside", { cell: outside });
  const namesTwoCells = board.scene && games[board.scene.game].example_move.includes("-");
  const [from, to] = namesTwoCells ? cells : [undefined, cells[0]];
  if (from && !board.scene?.pieces[from]) return t("board-empty", { cell: from });
  if (to && board.scene?.pieces[to]) return t("board-taken", { cell: to });
  return t("board-illegal", { move: board.legal[0] });
}

/** `<move-input for=…>`: a box to type moves in. */
class MoveInput extends Companion {
  #input = el("input", {
    "aria-label": t("board-type"),
    placeholder: t("board-type"),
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
    if (scene)
      this.#input.placeholder = t("board-type-example", { move: games[scene.game].example_move });
  }
}

customElements.define("move-buttons", MoveButtons);
customElements.define("move-input", MoveInput);

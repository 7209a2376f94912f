import { coloursOf } from "../games/described.js";
import { button, el, fill, picture, set } from "../web/dom.js";
import { onPageKey } from "../web/keys.js";
import { colourWord } from "../web/words.js";
import { t } from "../words/table.js";

/** @import { Board } from "../board/board.js" */
/** @import { Table } from "./types.js" */

/** The moves so far, a column for each colour, with buttons and keys to step through them. */
export class MoveList {
  #list = el("ol", { "data-empty": t("table-no-moves") });
  /** @type {string[]} */
  #drawn = [];
  #ply = 0;
  #plies = 0;
  #steppers;
  #view;

  /** @param {(ply: number) => void} view */
  constructor(view) {
    this.#view = view;
    /** @type {[label: string, icon: string, key: string, target: () => number][]} */
    const steps = [
      [t("table-first"), "first", "Home", () => 0],
      [t("table-previous"), "back", "ArrowLeft", () => this.#ply - 1],
      [t("table-next"), "forward", "ArrowRight", () => this.#ply + 1],
      [t("table-latest"), "last", "End", () => this.#plies],
    ];
    this.#steppers = steps.map(([label, icon, key, target]) => {
      const attributes = {
        class: "quiet",
        "aria-label": label,
        title: label,
        "aria-keyshortcuts": key,
      };
      const stepper = el("button", { type: "button", ...attributes }, picture(`icon-${icon}`));
      stepper.addEventListener("click", () => view(Math.min(Math.max(target(), 0), this.#plies)));
      return stepper;
    });
    onPageKey((event) => {
      const stepper = this.#steppers[steps.findIndex(([, , key]) => key === event.key)];
      if (!stepper) return;
      event.preventDefault();
      stepper.click();
    });
    this.element = el(
      "section",
      { class: "moves", "aria-label": t("table-moves") },
      el("div", { class: "steppers" }, ...this.#steppers),
      this.#list,
    );
  }

  /**
   * @param {Table} table
   * @param {number} ply the one on the board
   * @param {Board} board
   */
  update({ position: { moves }, scene, seats }, ply, board) {
    const changed = ply !== this.#ply || moves.length !== this.#plies;
    [this.#ply, this.#plies] = [ply, moves.length];
    set(this.#list, { "data-seats": seats.length });

    // Entries that still hold are kept, so a long game costs no more per move than a short one.
    const colours = coloursOf(scene.game);
    const columns = [...scene.movers].map((letter) => colours.findIndex((it) => it[0] === letter));
    const keys = moves.map((move, index) => `${move} ${board.look(colours[columns[index]])}`);
    const stale = this.#drawn.findIndex((key, index) => key !== keys[index]);
    const kept = stale < 0 ? this.#drawn.length : stale;
    this.#drawn = keys;
    for (const item of [...this.#list.children].slice(kept)) item.remove();
    for (let index = kept; index < moves.length; index++)
      this.#list.append(
        el(
          "li",
          { "data-column": columns[index] + 1 },
          this.#entry(index + 1, moves[index], colours[columns[index]], board),
        ),
      );

    for (const [index, stepper] of this.#steppers.entries())
      set(stepper, { "aria-disabled": String(ply === (index < 2 ? 0 : moves.length)) });
    const entries = [...this.#list.querySelectorAll("button")];
    for (const [index, entry] of entries.entries()) {
      // One tab stop serves the whole list; the arrow keys do the rest.
      const tabindex = index + 1 === (ply || 1) ? 0 : -1;
      set(entry, { "aria-current": index + 1 === ply && "step", tabindex });
    }
    if (changed) requestAnimationFrame(() => this.#reveal(entries[ply - 1]));
  }

  /**
   * @param {number} ply
   * @param {string} move
   * @param {string} colour
   * @param {Board} board
   */
  #entry(ply, move, colour, board) {
    const text = move.startsWith("out:") ? t("table-move-out") : move;
    const entry = button(null, () => this.#view(ply), {
      "aria-label": t("table-move-label", { ply, move: text, colour: colourWord(colour) }),
    });
    return fill(entry, el("small", {}, `${ply} `), picture(`piece-${board.look(colour)}`), text);
  }

  /**
   * Scrolls the list alone; `scrollIntoView` would take the board off a phone's screen.
   * @param {HTMLElement | undefined} entry
   */
  #reveal(entry) {
    this.#list.scrollTop = entry ? entry.offsetTop - this.#list.clientHeight / 2 : 0;
  }
}

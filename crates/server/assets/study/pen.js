import { cellOf } from "../board/pointer.js";
import { find, set } from "../web/dom.js";
import { onClick, part } from "./parts.js";

/** @import { Overlay, Tone } from "../board/types.js" */
/** @import { Study } from "./study.js" */

/** @type {Record<string, Tone>} */
const TONES = { G: "good", R: "bad", B: "note", Y: "warn" };
const RIGHT_BUTTON = 2;

/** @type {(shape: string) => string[]} */
const cellsOf = (shape) => shape.match(/[a-z]\d+/g) ?? [];

/** Circles and arrows: by the right mouse button, or by any pointer or key while the pen is up. */
export class Pen {
  #isUp = false;
  /** What is being drawn. @type {{ colour: string, from: string, to: string | null } | null} */
  #stroke = null;
  #study;

  /** @param {Study} study */
  constructor(study) {
    this.#study = study;
    const stage = part("stage");
    // Caught on the way down, so that the board does not take the press for a move.
    stage.addEventListener("pointerdown", (event) => this.#begin(event), { capture: true });
    stage.addEventListener("pointermove", (event) => this.#extend(event));
    stage.addEventListener("pointerup", () => this.#end(this.#sketch));
    stage.addEventListener("pointercancel", () => this.#end(null));
    stage.addEventListener("contextmenu", (event) => {
      if (study.mode === "analyse") event.preventDefault();
    });
    stage.addEventListener("cell", (event) => {
      if (this.#isUp) this.#toggle(this.#colour + /** @type {CustomEvent} */ (event).detail.cell);
    });
    onClick("pen", () => this.#raise(!this.#isUp));
    study.on("mode", () => this.#raise(false));
  }

  /** @returns {Overlay} */
  get overlay() {
    const shapes = [...this.#study.node.shapes, this.#sketch ?? ""];
    const drawn = shapes.map((it) => ({ route: cellsOf(it), tone: TONES[it[0]] }));
    return {
      arrows: drawn.filter(({ route }) => route.length === 2),
      marks: drawn
        .filter(({ route }) => route.length === 1)
        .map(({ route, tone }) => ({ cell: route[0], shape: "ring", tone })),
    };
  }

  get #colour() {
    return find("#pens :checked", HTMLInputElement).value;
  }

  get #sketch() {
    const { colour = "", from = "", to = null } = this.#stroke ?? {};
    return to && colour + from + (to === from ? "" : to);
  }

  /** @param {boolean} isUp */
  #raise(isUp) {
    const { board, mode } = this.#study;
    this.#isUp = isUp && mode === "analyse";
    board.editing = this.#isUp || mode === "edit";
    set(part("pen"), { "aria-pressed": String(this.#isUp) });
    part("pens").hidden = !this.#isUp;
    part("stage").classList.toggle("drawn-on", this.#isUp);
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    const from = cellOf(event.target);
    const isMeant = event.isPrimary && (this.#isUp || event.button === RIGHT_BUTTON);
    if (!from || !isMeant || this.#study.mode !== "analyse") return;
    event.stopPropagation();
    part("stage").setPointerCapture(event.pointerId);
    const held = ["", "R", "B", "Y"][Number(event.shiftKey) + 2 * Number(event.altKey)];
    this.#stroke = { colour: held || this.#colour, from, to: from };
    this.#study.emit("shapes");
  }

  /** @param {PointerEvent} event */
  #extend({ clientX, clientY }) {
    if (!this.#stroke) return;
    const to = cellOf(document.elementFromPoint(clientX, clientY));
    if (to === this.#stroke.to) return;
    this.#stroke.to = to;
    this.#study.emit("shapes");
  }

  /** @param {string | null} shape */
  #end(shape) {
    if (!this.#stroke) return;
    this.#stroke = null;
    if (shape) this.#toggle(shape);
    else this.#study.emit("shapes");
  }

  /** Drawing a shape again erases it; another colour replaces it. @param {string} shape */
  #toggle(shape) {
    const { node } = this.#study;
    const isThere = node.shapes.includes(shape);
    node.shapes = node.shapes.filter((it) => it.slice(1) !== shape.slice(1));
    if (!isThere) node.shapes.push(shape);
    this.#study.changed(node, { do: isThere ? "erase" : "draw", shape });
  }
}

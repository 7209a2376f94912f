import { el, fill, set, svg } from "../web/dom.js";
import { Grid } from "./grid.js";
import { drawOverlay } from "./overlay.js";
import { Pieces } from "./pieces.js";
import { watchPointer } from "./pointer.js";
import { text } from "./shapes.js";

/** @import { Layout, Overlay, Point, Spot } from "./types.js" */

/**
 * Cells on the screen: the layers that are drawn over them, and the pointers and keys that reach
 * them. It knows nothing of positions or moves. `hover` tells which cell is pointed at.
 * @abstract
 */
export class Surface extends HTMLElement {
  /** @type {Overlay} */
  #overlay = {};
  /** @type {Map<string, Spot>} */
  #spots = new Map();
  /** @type {{ layout: Layout, grid: Grid } | null} */
  #built = null;
  #face = el("div", { class: "surface" });
  #voice = el("div", { class: "visually-hidden", "aria-live": "polite" });

  pieces = new Pieces();
  /** @type {string | null} */
  hovered = null;
  layers = {
    backdrop: svg("g"),
    tints: svg("g"),
    under: svg("g"),
    pieces: this.pieces.element,
    over: svg("g"),
    overlay: svg("g"),
    pointer: svg("g"),
  };
  abandonPress = watchPointer(this.#face, {
    hover: (cell) => this.#hover(cell),
    press: (cell) => this.press(cell),
    tap: (cell) => this.tap(cell),
    lift: (cell) => this.lift(cell),
    drag: (x, y) => {
      const { width = 0, height = 0 } = this.#built?.layout ?? {};
      this.drag({ x: (x - 0.5) * width, y: (y - 0.5) * height });
    },
    drop: (cancelled) => this.drop(cancelled),
  });

  get overlay() {
    return this.#overlay;
  }
  set overlay(overlay) {
    this.#overlay = overlay;
    if (!this.#built) return;
    const { under, over } = drawOverlay(overlay, this, this.#built.layout.cell_shape);
    fill(this.layers.tints, ...under);
    fill(this.layers.overlay, ...over);
  }

  /**
   * Draws the empty board anew.
   * @param {Layout} layout
   * @param {string} name for screen readers
   */
  build(layout, name) {
    const { width, height } = layout;
    const grid = new Grid(layout, name, {
      hover: (cell) => this.#hover(cell),
      tap: (cell) => this.tap(cell),
      escape: () => this.escape(),
    });
    this.#built = { layout, grid };
    this.#spots = new Map(layout.rows.flat().map((spot) => [spot.cell, spot]));
    this.pieces.clear();
    this.layers.backdrop.innerHTML = layout.backdrop;
    const labels = layout.labels.map((label) => text(label.at, "coordinate", label.text));
    this.layers.backdrop.append(svg("g", { fill: layout.ink }, ...labels));
    const viewBox = `${-width / 2} ${-height / 2} ${width} ${height}`;
    const layers = Object.values(this.layers);
    const drawing = svg("g", { class: "drawing", "aria-hidden": "true" }, ...layers);
    fill(this.#face, svg("svg", { viewBox, role: "presentation" }, drawing, grid.element));
    fill(this, el("div", { class: "stand" }, this.#face), this.#voice);
    this.style.setProperty("--shape", String(width / height));
    this.overlay = this.#overlay;
  }

  /** @param {(cell: string) => { label: string, responds: boolean }} describe */
  describeCells(describe) {
    for (const [cell, element] of this.#built?.grid.cells ?? []) {
      const { label, responds } = describe(cell);
      set(element, { "aria-label": label, class: responds && "responds" });
    }
  }

  focus() {
    this.#built?.grid.focus();
  }

  /** @param {string} cell */
  has(cell) {
    return this.#spots.has(cell);
  }

  /** @param {string} cell */
  at(cell) {
    return this.#spots.get(cell) ?? { cell, x: 0, y: 0 };
  }

  /** @param {string} words for a screen reader */
  say(words) {
    this.#voice.textContent = words;
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }

  /** @param {string | null} cell */
  #hover(cell) {
    if (cell === this.hovered) return;
    this.hovered = cell;
    this.redrawPointer();
    this.emit("hover", { cell });
  }

  // What a board fills in.

  /** The piece in the sprite that stands for a colour. @param {string} colour */
  look(colour) {
    return colour;
  }
  redrawPointer() {}
  /** A pointer went down on a cell. @type {(cell: string) => void} */
  press(_cell) {}
  /** A cell was clicked, tapped or entered. @type {(cell: string) => void} */
  tap(_cell) {}
  escape() {}
  /** Starts a drag, if the cell allows one. @type {(cell: string) => boolean} */
  lift(_cell) {
    return false;
  }
  /** @type {(point: Point) => void} */
  drag(_point) {}
  /** @type {(cancelled: boolean) => void} */
  drop(_cancelled) {}
}

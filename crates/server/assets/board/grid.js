import { set, svg } from "../web/dom.js";
import { cellOf } from "./pointer.js";

/** @import { Layout, Spot } from "./types.js" */

/** The board's cells as an ARIA grid: what pointers hit, keys walk and screen readers read. */
export class Grid {
  /** @type {Map<string, SVGElement>} */
  cells = new Map();
  #rows;
  /** The column that the up and down keys keep to, since hexagonal rows are staggered. */
  #column = 0;

  /**
   * @param {Layout} layout
   * @param {string} name what a screen reader calls it
   * @param {{ hover(cell: string | null): void, tap(cell: string): void, escape(): void }} keys
   */
  constructor(layout, name, keys) {
    this.#rows = layout.rows;
    const rows = layout.rows.map((row) =>
      svg("g", { role: "row" }, ...row.map((spot) => this.#cell(spot, layout.cell_shape))),
    );
    this.element = svg("g", { role: "grid", "aria-label": name }, ...rows);
    const middle = layout.rows[layout.rows.length >> 1];
    this.#enterAt(middle[middle.length >> 1].cell);

    this.element.addEventListener("keydown", (event) => {
      const cell = cellOf(event.target);
      if (!cell || event.altKey || event.ctrlKey || event.metaKey) return;
      const next = this.#step(cell, event.key);
      if (next) {
        this.#enterAt(next).focus();
        keys.hover(next);
      } else if (event.key === "Enter" || event.key === " ") {
        if (!event.repeat) keys.tap(cell);
      } else if (event.key === "Escape") keys.escape();
      else return;
      event.preventDefault();
      event.stopPropagation();
    });
    // A click leaves the focus where it was, so that the arrow keys go on stepping through moves.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
  }

  focus() {
    for (const element of this.cells.values()) if (element.tabIndex === 0) element.focus();
  }

  /**
   * @param {Spot} spot
   * @param {string} shape
   */
  #cell({ cell, x, y }, shape) {
    const transform = `translate(${x} ${y})`;
    const element = svg("path", { d: shape, transform, role: "gridcell", "data-cell": cell });
    this.cells.set(cell, element);
    return element;
  }

  /**
   * Makes a cell the grid's one tab stop.
   * @param {string} cell
   */
  #enterAt(cell) {
    for (const [name, element] of this.cells) set(element, { tabindex: name === cell ? 0 : -1 });
    return /** @type {SVGElement} */ (this.cells.get(cell));
  }

  /**
   * The cell that a key leads to, if it is a key that moves.
   * @param {string} cell
   * @param {string} key
   */
  #step(cell, key) {
    const rowIndex = this.#rows.findIndex((row) => row.some((spot) => spot.cell === cell));
    const row = this.#rows[rowIndex];
    const index = row.findIndex((spot) => spot.cell === cell);

    const along = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: row.length - 1 }[
      key
    ];
    if (along !== undefined) {
      const spot = row[along] ?? row[index];
      this.#column = spot.x;
      return spot.cell;
    }
    const across = { ArrowUp: rowIndex - 1, ArrowDown: rowIndex + 1 }[key];
    if (across === undefined) return null;
    const distance = (/** @type {Spot} */ spot) => Math.abs(spot.x - this.#column);
    return (this.#rows[across] ?? [row[index]]).toSorted((a, b) => distance(a) - distance(b))[0]
      .cell;
  }
}

import { Board } from "../../board/board.js";
import { circle, cross, piece, polyline, text } from "../../board/shapes.js";
import { fill, prefersStillness, svg } from "../../web/dom.js";
import { playSound } from "../../web/sound.js";
import { t } from "../../words/board.js";

/** @import { Scene } from "../../board/types.js" */

const KNOCK = [
  [0, 190, 0.09, 0.3],
  [0, 620, 0.045, 0.14],
  [0, 1750, 0.018, 0.05],
];

/** `<yavalath-board>`: choosing an empty cell puts a stone on it. */
export class YavalathBoard extends Board {
  #lines = "";

  /**
   * @param {string[]} route
   * @param {string} colour
   */
  enact([cell], colour) {
    playSound(KNOCK);
    if (!cell || this.pieces.byCell.has(cell)) return;
    const stone = this.pieces.add(this.at(cell), colour);
    if (prefersStillness()) return;
    stone.firstElementChild?.animate(
      [
        { transform: "translateY(-12px) scale(1.16)" },
        { transform: "scale(0.98)", offset: 0.7 },
        {},
      ],
      { duration: 170, easing: "ease-in" },
    );
  }

  /** @param {Scene} scene */
  decorate(scene) {
    const last = this.pending ? this.route(this.pending) : (scene.last?.route ?? []);
    const earlier = this.pending ? [] : scene.earlier.flatMap(({ route }) => route);
    const losing = this.showLosing && !this.pending ? scene.losing : [];
    const forced = scene.forced.filter((cell) => this.legal.includes(cell));
    fill(
      this.layers.under,
      ...[...earlier, ...last].map((cell) => {
        const { x, y } = this.at(cell);
        return svg("use", {
          class: last.includes(cell) ? "last" : "earlier",
          href: "#yavalath-tile",
          x,
          y,
        });
      }),
      ...forced.map((cell) => circle(this.at(cell), "forced", 30)),
      ...losing.map((cell) => cross(this.at(cell), "losing")),
    );
    // A line draws itself once, when it appears.
    const lines = JSON.stringify([scene.size, scene.lines]);
    if (lines !== this.#lines)
      fill(this.layers.over, ...scene.lines.map((line) => this.#line(line)));
    this.#lines = lines;
  }

  /**
   * A winning line is struck through; a losing one is crossed out stone by stone.
   * @param {Scene["lines"][number]} line
   */
  #line({ cells, wins }) {
    const spots = cells.map((cell) => this.at(cell));
    const d = polyline(spots);
    return svg(
      "g",
      { class: `line ${wins ? "wins" : "loses"}` },
      svg("path", { class: "casing", d, pathLength: 1 }),
      svg("path", { d, pathLength: 1 }),
      ...spots.flatMap((at) =>
        wins ? [circle(at, "", 13)] : [circle(at, "", 19), cross(at, "", 7)],
      ),
    );
  }

  /** @param {Scene} scene */
  drawPointer(scene) {
    const cell = this.hovered;
    if (!cell || !scene.to_move || !this.legal.includes(cell)) return [];
    const colour = scene.colours[scene.to_move - 1];
    const at = this.at(cell);
    const loses = this.showLosing && scene.losing.includes(cell);
    return [
      piece(at, colour, "ghost"),
      loses ? cross(at, "losing") : text({ x: at.x, y: at.y }, `ghost-name on-${colour}`, cell),
    ];
  }

  /**
   * @param {string} cell
   * @param {Scene} scene
   */
  notes(cell, scene) {
    return [
      scene.last?.route.includes(cell) && t("board-cell-last"),
      scene.earlier.some(({ route }) => route.includes(cell)) && t("board-cell-recent"),
      this.showLosing && scene.losing.includes(cell) && t("board-cell-losing"),
      scene.lines.some((line) => line.cells.includes(cell)) && t("board-cell-line"),
    ].filter((note) => note !== false && note !== undefined);
  }

  /** @param {string} cell */
  responds(cell) {
    return this.editing || this.legal.includes(cell);
  }

  /** @param {string} cell */
  choose(cell) {
    this.play(cell);
  }
}

customElements.define("yavalath-board", YavalathBoard);

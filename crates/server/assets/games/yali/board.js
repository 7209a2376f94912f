import { Board } from "../../board/board.js";
import { circle, cross, polyline, translate } from "../../board/shapes.js";
import { fill, prefersStillness, svg } from "../../web/dom.js";
import { preference } from "../../web/preferences.js";
import { playSound } from "../../web/sound.js";
import { series } from "../../web/words.js";
import { t } from "../../words/board.js";
import { describeTilt, leanAngle } from "./tilt.js";

/** @import { Point, Scene } from "../../board/types.js" */

const CLICK = [
  [0, 330, 0.06, 0.16],
  [0, 2100, 0.03, 0.05],
];
const HOP_MS = 210;
const DOUBLE_CLICK_MS = 450;
/** How near to a hole a dragged marble must be let go. */
const CATCH_DISTANCE = 70;

/**
 * The track that an edge move is due on.
 * @param {Point} marble on it
 * @param {number} rows
 */
const litTrack = ({ x }, rows) =>
  svg("rect", {
    class: "lit-track",
    x: x - 45,
    y: 1 - rows * 50,
    width: 90,
    height: rows * 100 - 2,
    rx: 45,
  });

/**
 * `<yali-board>`: a marble is picked up, then put on one of the holes that it can reach.
 * A `hold` event tells which marble is in the hand.
 */
export class YaliBoard extends Board {
  hasEnds = true;
  ownColour = "south";
  /** @type {string | null} */
  #held = null;
  #heldSince = 0;
  /** Whether the press in progress is the one that picked the marble up. */
  #isFreshlyHeld = false;
  /** @type {Point | null} */
  #draggedTo = null;
  #onPreference = () => this.redraw();

  connectedCallback() {
    addEventListener("preference", this.#onPreference);
  }

  disconnectedCallback() {
    removeEventListener("preference", this.#onPreference);
  }

  /**
   * The person's own side has the metal that they picked.
   * @param {string} colour
   */
  look(colour) {
    return (colour === this.ownColour) === (preference("metal") !== "silver") ? "gold" : "silver";
  }

  /**
   * The holes that the marble on a cell can reach now.
   * @param {string | null} cell
   */
  #targets(cell) {
    return this.legal
      .map((move) => move.split("-"))
      .flatMap(([a, b]) => (a === cell && b ? [b] : []));
  }

  /** @param {string[]} route */
  enact(route) {
    const end = this.at(route[route.length - 1]);
    const marble = this.pieces.move(route[0], end);
    if (!marble) return;

    const hops = this.#draggedTo || prefersStillness() ? 0 : route.length - 1;
    this.style.setProperty("--landing", `${hops * HOP_MS}ms`);
    if (hops === 0) return playSound(CLICK);
    const spots = route.map((cell) => this.at(cell));
    const frame = (/** @type {Point} */ { x, y }, scale = 1, easing = "ease-in") => ({
      transform: `translate(${x - end.x}px, ${y - end.y}px) scale(${scale})`,
      easing,
    });
    const frames = spots.slice(1).flatMap((to, hop) => {
      const from = spots[hop];
      const jumps = Math.hypot(to.x - from.x, to.y - from.y) > 150;
      const top = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - (jumps ? 22 : 0) };
      playSound(CLICK, ((hop + 1) * HOP_MS) / 1000);
      return [frame(from), frame(top, jumps ? 1.32 : 1.08, "ease-out")];
    });
    marble.firstElementChild?.animate([...frames, frame(end)], hops * HOP_MS);
  }

  /** @param {Scene} scene */
  decorate(scene) {
    const towardViewer = (scene.tilt ?? 0) * (this.flipped ? 1 : -1);
    // While an edge move is due the board is still held, so it keeps its lean.
    if (!scene.edge_move) this.style.setProperty("--lean", String(leanAngle(towardViewer)));

    const route = this.pending ? this.route(this.pending) : (scene.last?.route ?? []);
    const earlier = this.pending ? [] : scene.earlier;
    const due = scene.edge_move
      ? [...this.pieces.byCell.keys()].filter((cell) => this.#canMove(cell))
      : [];
    fill(
      this.layers.under,
      due.length > 0 && litTrack(this.at(due[0]), scene.size),
      ...scene.home.map((cell) => circle(this.at(cell), "home-run", 45)),
      ...earlier.map((move) => svg("g", { class: "earlier" }, ...this.#trail(move.route))),
      ...this.#trail(route),
      ...due.map((cell) => circle(this.at(cell), "due", 46)),
    );
    fill(
      this.layers.over,
      ...this.#targets(this.#held).map((cell) => cross(this.at(cell), "target", 11)),
    );
    for (const [cell, marble] of this.pieces.byCell)
      marble.classList.toggle("held", cell === this.#held);
  }

  /** @param {string[]} route */
  #trail(route) {
    const spots = route.map((cell) => this.at(cell));
    return [
      spots.length > 1 && svg("path", { class: "trail", d: polyline(spots) }),
      ...spots.slice(0, -1).map((at) => circle(at, "footprint", 9)),
      ...spots.slice(-1).map((at) => circle(at, "last", 44)),
    ];
  }

  drawPointer() {
    const { hovered } = this;
    const landing = this.#draggedTo ? this.#nearestTarget(this.#draggedTo) : hovered;
    const circled = this.#draggedTo ? [] : [this.#held, this.#canMove(hovered) && hovered];
    const aimed = this.#targets(this.#held).filter((cell) => cell === landing);
    return [...new Set([...circled, ...aimed])].flatMap((cell) =>
      cell ? [circle(this.at(cell), "halo", 45)] : [],
    );
  }

  /** @param {string | null} cell */
  #canMove(cell) {
    return this.#targets(cell).length > 0;
  }

  /** @param {Point} point */
  #nearestTarget({ x, y }) {
    const distance = (/** @type {string} */ cell) =>
      Math.hypot(this.at(cell).x - x, this.at(cell).y - y);
    const near = [...this.#targets(this.#held), this.#held ?? ""];
    const [nearest] = near.sort((a, b) => distance(a) - distance(b));
    return nearest !== this.#held && distance(nearest) < CATCH_DISTANCE ? nearest : null;
  }

  /** @param {string} cell */
  notes(cell) {
    if (cell === this.#held) return [t("board-cell-held")];
    if (this.#canMove(cell)) return [t("board-cell-movable")];
    return this.#targets(this.#held).includes(cell) ? [t("board-cell-reachable")] : [];
  }

  /** @param {string} cell */
  responds(cell) {
    return this.editing || this.notes(cell).length > 0;
  }

  /** @param {Scene} scene */
  remarks({ tilt, edge_move: isDue }) {
    return [describeTilt(tilt ?? 0), ...(isDue ? [t("board-edge-due")] : [])];
  }

  /** @param {string} cell */
  press(cell) {
    this.#isFreshlyHeld = cell !== this.#held && this.#canMove(cell);
    if (!this.#isFreshlyHeld) return;
    this.#hold(cell);
    this.redraw();
  }

  /** @param {string} cell */
  choose(cell) {
    if (this.#isFreshlyHeld) this.#heldSince = performance.now();
    this.#isFreshlyHeld = false;
    if (this.#targets(this.#held).includes(cell)) return this.play(`${this.#held}-${cell}`);
    if (cell === this.#held && performance.now() - this.#heldSince < DOUBLE_CLICK_MS) return;
    this.#hold(cell !== this.#held && this.#canMove(cell) ? cell : null);
    this.redraw();
  }

  /** @param {string} cell */
  lift(cell) {
    const marble = this.pieces.byCell.get(cell);
    if (!marble || !this.#canMove(cell)) return false;
    this.layers.pieces.append(marble);
    this.#hold(cell);
    this.redraw();
    return true;
  }

  /** @param {Point} point */
  drag(point) {
    this.#draggedTo = point;
    this.pieces.byCell.get(this.#held ?? "")?.setAttribute("transform", translate(point));
    this.redrawPointer();
  }

  /** @param {boolean} cancelled */
  drop(cancelled) {
    const target = !cancelled && this.#draggedTo && this.#nearestTarget(this.#draggedTo);
    if (target) return this.play(`${this.#held}-${target}`);
    // A marble that falls back stays in the hand, so that a shaky tap still picks it up.
    this.#putBack();
    this.redraw();
  }

  letGo() {
    this.#putBack();
    this.#hold(null);
  }

  #putBack() {
    this.#draggedTo = null;
    this.#isFreshlyHeld = false;
    const cell = this.#held ?? "";
    this.pieces.byCell.get(cell)?.setAttribute("transform", translate(this.at(cell)));
  }

  /** @param {string | null} cell */
  #hold(cell) {
    if (cell === this.#held) return;
    this.#held = cell;
    this.#heldSince = performance.now();
    if (cell) this.say(t("board-reaches", { cell, targets: series(this.#targets(cell)) }));
    this.emit("hold", { cell });
  }
}

customElements.define("yali-board", YaliBoard);

import { games } from "../games/described.js";
import { fill, set } from "../web/dom.js";
import { colourWord, series } from "../web/words.js";
import { t } from "../words/board.js";
import { layoutOf } from "./layout.js";
import { describeScene } from "./speech.js";
import { Surface } from "./surface.js";

/** @import { Scene } from "./types.js" */

/** A move that is not settled by then is shown to be pending. */
const OVERDUE_MS = 500;

/**
 * What all boards share. A board knows no rules: a `scene` goes in, and a `move` event comes out.
 * It shows that move at once and takes no other until `scene` is set again, which settles or
 * undoes it. While `editing`, it sends a `cell` event for any cell instead. `change` follows every
 * redrawing.
 * @abstract
 */
export class Board extends Surface {
  /** @type {Scene | null} */
  #scene = null;
  /** @type {string | null} */
  #pending = null;
  /** The size and the way up that the surface was built for. */
  #built = "";
  #options = { movable: false, editing: false, flipped: false, showLosing: false };
  #overdue = 0;

  /** The players' names by seat, for screen readers. @type {string[]} */
  names = [];
  /** The colour that the person looks on as their own, from the next redrawing on. */
  ownColour = "";
  /** Whether each seat has its end, so that there is a reason to turn the board. */
  hasEnds = false;

  get scene() {
    return this.#scene;
  }
  set scene(scene) {
    if (!scene) return;
    const [before, pending] = [this.#scene, this.#pending];
    const changed = before?.position !== scene.position || before.variant !== scene.variant;
    if (changed) {
      this.abandonPress();
      this.letGo();
    }
    this.#scene = scene;
    this.#pending = null;
    const follows = before?.variant === scene.variant && before.ply + 1 === scene.ply;
    if (before && follows && scene.last && !pending)
      this.enact(scene.last.route, before.colours[scene.last.seat - 1]);
    this.redraw();
    if (before && changed) this.say(describeScene(scene, this.names, this.remarks(scene)));
  }

  get movable() {
    return this.#options.movable;
  }
  set movable(on) {
    this.#configure("movable", on);
  }

  get editing() {
    return this.#options.editing;
  }
  set editing(on) {
    this.#configure("editing", on);
  }

  /** Whether the second seat's end is at the bottom. */
  get flipped() {
    return this.#options.flipped;
  }
  set flipped(on) {
    this.#configure("flipped", on);
  }

  /** Whether a scene's losing cells are marked. */
  get showLosing() {
    return this.#options.showLosing;
  }
  set showLosing(on) {
    this.#configure("showLosing", on);
  }

  /**
   * Shows the board from a seat's place, or from the opposite one.
   * @param {number} seat
   * @param {Scene} scene
   */
  face(seat, scene, opposite = false) {
    this.ownColour = scene.colours[seat - 1];
    this.flipped = this.hasEnds && (seat === 2) !== opposite;
  }

  /** The move that is shown but not yet settled. */
  get pending() {
    return this.#pending;
  }

  /** The moves that the person may make now. */
  get legal() {
    return this.movable && !this.editing && !this.#pending ? (this.#scene?.legal ?? []) : [];
  }

  /**
   * Makes a move as if by hand; does nothing unless it is one of `legal`.
   * @param {string} move
   */
  play(move) {
    const scene = this.#scene;
    if (!scene?.to_move || !this.legal.includes(move)) return;
    this.#pending = move;
    this.classList.remove("overdue");
    clearTimeout(this.#overdue);
    this.#overdue = setTimeout(() => this.classList.add("overdue"), OVERDUE_MS);
    this.enact(this.route(move), scene.colours[scene.to_move - 1]);
    this.letGo();
    this.redraw();
    this.emit("move", { move });
  }

  /**
   * The cells that a legal move touches, in order; none for one made by a button.
   * @param {string} move
   */
  route(move) {
    const [from, to] = move.split("-");
    return [from, ...(this.#scene?.routes[move] ?? []), to].filter((cell) => this.has(cell));
  }

  /** Resolves once the pieces have stopped moving. */
  settled() {
    return this.pieces.settled();
  }

  redraw() {
    const scene = this.#scene;
    if (!scene) return;
    const shape = `${scene.size} ${this.flipped}`;
    const isNew = shape !== this.#built;
    this.#built = shape;
    if (isNew)
      this.build(layoutOf(scene, this.flipped), t("board-name", { game: games[scene.game].name }));
    if (isNew || !this.#pending) this.pieces.match(scene, this);
    this.decorate(scene);
    this.redrawPointer();
    this.describeCells((cell) => {
      const notes = [cell, colourWord(scene.pieces[cell]), ...this.notes(cell, scene)];
      return { label: series(notes), responds: this.responds(cell) };
    });
    set(this, { "data-ply": scene.ply, "data-pending": this.#pending });
    this.classList.toggle("active", this.legal.length > 0);
    this.dispatchEvent(new Event("change"));
  }

  redrawPointer() {
    if (this.#scene) fill(this.layers.pointer, ...this.drawPointer(this.#scene));
  }

  /** @param {string} cell */
  tap(cell) {
    if (this.editing) this.emit("cell", { cell });
    else this.choose(cell);
  }

  escape() {
    this.letGo();
    this.redraw();
  }

  /**
   * @param {"movable" | "editing" | "flipped" | "showLosing"} option
   * @param {boolean} on
   */
  #configure(option, on) {
    if (this.#options[option] === on) return;
    this.#options[option] = on;
    this.abandonPress();
    this.letGo();
    this.redraw();
  }

  // What each game fills in.

  /** Shows a move being made. @type {(route: string[], colour: string) => void} */
  enact(_route, _colour) {}
  /** Draws all but the pieces. @type {(scene: Scene) => void} */
  decorate(_scene) {}
  /** Draws what follows the pointer. @type {(scene: Scene) => SVGElement[]} */
  drawPointer(_scene) {
    return [];
  }
  /** What a screen reader adds about a cell. @type {(cell: string, scene: Scene) => string[]} */
  notes(_cell, _scene) {
    return [];
  }
  /** What it adds about a position, after the last move. @type {(scene: Scene) => string[]} */
  remarks(_scene) {
    return [];
  }
  /** Whether choosing the cell would do something. @type {(cell: string) => boolean} */
  responds(_cell) {
    return this.editing;
  }
  /** A cell was chosen, outside the editor. @type {(cell: string) => void} */
  choose(_cell) {}
  /** Forgets a half-made move. */
  letGo() {}
}

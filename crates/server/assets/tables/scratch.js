import { colourName } from "../board/speech.js";
import { button, picture } from "../web/dom.js";
import { toast, toastError } from "../web/toast.js";
import { sentence } from "../web/words.js";
import { t } from "../words/table.js";
import { allowsScratch } from "./facts.js";
import { describeLine, Plans } from "./plans.js";

/** @import { Scene } from "../board/types.js" */
/** @import { NewMove } from "./outbox.js" */
/** @import { Line } from "./plans.js" */
/** @import { Scenes } from "./scenes.js" */
/** @import { Session } from "./session.js" */
/** @import { Interlude } from "./status.js" */
/** @import { Table } from "./types.js" */

/** @type {(line: Line, start: number, end?: number) => Line} */
const part = ({ moves, seats }, start, end) => ({
  moves: moves.slice(start, end),
  seats: seats.slice(start, end),
});

/** @type {(icon: string, label: string, action: () => unknown) => HTMLButtonElement} */
const tool = (icon, label, action) =>
  button(picture(`icon-${icon}`), action, { class: "quiet", "aria-label": label, title: label });

/** Tries moves for every side from the table's position. No engine is asked, and nobody else sees. */
export class Scratch {
  /** What is on the board, while it is open. @type {Scene | null} */
  scene = null;
  /** @type {Line} */
  #line = { moves: [], seats: [] };
  /** The line whose position is on its way. @type {Line | null} */
  #wanted = null;
  #back = tool("undo", t("table-one-back"), () => this.open(part(this.#line, 0, -1)));
  #keep = button(t("table-keep"), () => this.#keepLine(), { class: "primary" });
  #close = tool("close", t("table-close-scratch"), () => this.close());
  #table;
  #session;
  #scenes;
  #send;
  #onChange;

  /**
   * @param {Session} session
   * @param {Scenes} scenes
   * @param {(move: NewMove) => Promise<void>} send plays a move in the game
   * @param {() => void} onChange
   */
  constructor(session, scenes, send, onChange) {
    this.#session = session;
    this.#scenes = scenes;
    this.#send = send;
    this.#onChange = onChange;
    this.#table = session.table;
    this.plans = new Plans(session, (line) => this.open(line));
  }

  get isLoading() {
    return this.#wanted !== null;
  }

  /** @param {Line} line */
  async open(line = { moves: [], seats: [] }) {
    if (this.#session.pending) return;
    this.#wanted = line;
    const scene = await this.#scenes
      .after(this.#table, [...this.#table.position.moves, ...line.moves])
      .catch(toastError);
    if (this.#wanted !== line) return;
    this.#wanted = null;
    if (scene) [this.scene, this.#line] = [scene, line];
    this.#onChange();
  }

  close() {
    this.scene = this.#wanted = null;
    this.#onChange();
  }

  /** @param {string} move */
  play(move) {
    const { moves, seats } = this.#line;
    this.open({ moves: [...moves, move], seats: [...seats, this.scene?.to_move ?? 0] });
  }

  /**
   * Gives way to the game when that moves on.
   * @param {Table} table
   */
  update(table) {
    const movedOn = table.scene.position !== this.#table.scene.position || !allowsScratch(table);
    if (movedOn && this.scene) toast(t("table-moved-on"));
    if (movedOn) this.scene = this.#wanted = null;
    this.#table = table;
    this.plans.update(table);
  }

  /** @returns {Interlude | null} */
  get interlude() {
    if (!this.scene) return null;
    const { you } = this.#table;
    const own = this.#line.seats.map((seat) => you.includes(seat));
    // Of moves that are to be played now, one can go with a plan.
    this.#keep.hidden = !own.at(-1) || (own[0] && own[1] === true);
    this.#keep.textContent = !own[0]
      ? t("table-keep")
      : own.length > 1
        ? t("table-play-keep")
        : t("table-play");
    this.#back.disabled = own.length === 0;
    const mover = this.scene.to_move;
    const next = mover
      ? t("table-try-for", { colour: colourName(this.scene, mover) })
      : t("table-would-end");
    const detail = this.#keep.hidden ? next : sentence(describeLine(this.#line, you));
    return { headline: t("table-scratch"), detail, buttons: [this.#keep, this.#back, this.#close] };
  }

  async #keepLine() {
    const [line, { you, scene, takebacks }] = [this.#line, this.#table];
    if (!you.includes(line.seats[0])) {
      if ((await this.plans.keep(line, scene.ply)) && this.scene) this.open();
      return;
    }
    this.close();
    await this.#send({ ply: scene.ply, takebacks, move: line.moves[0] });
    const isPlayed = this.#session.table.position.moves[scene.ply] === line.moves[0];
    if (isPlayed && line.moves.length > 1) this.plans.keep(part(line, 1), scene.ply + 1);
  }
}

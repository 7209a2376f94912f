import { fill, picture, prefersStillness } from "../web/dom.js";
import { playSound } from "../web/sound.js";
import { toastError } from "../web/toast.js";
import { t } from "../words/exercise.js";
import { part, pointer, stageBoard, swatch } from "./parts.js";

/** @import { Scene } from "../board/types.js" */
/** @import { Judgement } from "./types.js" */

const REPLY_MS = 350;
/** How long a wrong move stays on the board. */
const WRONG_MS = 900;

/** @typedef {"begin" | "going" | "failed" | "solved"} Stage */

/**
 * Says how things stand.
 * @param {Stage} stage
 * @param {string} colour the solver's
 * @param {string} title
 * @param {string} text
 */
export function coach(stage, colour, title, text) {
  const icon = { begin: null, going: "icon-right", failed: "icon-close", solved: "icon-right" }[
    stage
  ];
  part("coach").dataset.stage = stage;
  fill(part("coach-sign"), icon ? picture(icon) : swatch(colour));
  fill(part("coach-title"), title);
  fill(part("coach-text"), text);
}

/** One puzzle, or one step of a lesson, on the board. The server judges every move. */
export class Exercise {
  /** The solver's accepted moves. @type {string[]} */
  moves = [];
  /** Those and the replies. @type {string[]} */
  line = [];
  #scene;
  #judge;
  #onStage;
  /** Resolves when all that was asked for so far is done. */
  #idle = Promise.resolve();
  #ending = new AbortController();

  /**
   * @param {Scene} scene
   * @param {(attempt: { moves: string[], hint: boolean }) => Promise<Judgement>} judge
   * @param {(stage: Stage) => void} onStage
   */
  constructor(scene, judge, onStage) {
    this.#scene = scene;
    this.#judge = judge;
    this.#onStage = onStage;
    this.board = stageBoard(scene.game);
  }

  /** @param {Scene} [before] shown first, so that the last move is seen being made */
  async begin(before) {
    const { board } = this;
    const onMove = (/** @type {Event} */ event) =>
      this.#try(/** @type {CustomEvent} */ (event).detail.move);
    board.addEventListener("move", onMove, { signal: this.#ending.signal });
    Object.assign(board, { movable: false, overlay: {} });
    board.face(this.#scene.to_move ?? 1, this.#scene);
    board.scene = before ?? this.#scene;
    this.#onStage("begin");
    await this.#busy(async () => {
      if (before) await this.#pause(REPLY_MS);
      board.scene = this.#scene;
    });
  }

  /** Stops whatever is under way, and leaves the board to the next exercise. */
  end() {
    this.#ending.abort();
  }

  /** Points at the next move. */
  hint() {
    return this.#busy(async () => {
      const { hint } = await this.#ask(this.moves, true);
      if (!hint) return;
      this.board.overlay = pointer(hint.route, "note");
      fill(part("coach-text"), t("exercise-try", { move: hint.move }));
    });
  }

  /** Plays the rest of the solution. */
  solve() {
    return this.#busy(async () => {
      let { hint } = await this.#ask(this.moves, true);
      while (hint) {
        const judgement = await this.#ask([...this.moves, hint.move], true);
        await this.#accept(hint.move, judgement);
        hint = judgement.hint;
        if (hint) await this.#pause(2 * REPLY_MS);
      }
    });
  }

  /** @param {string} move */
  #try(move) {
    return this.#busy(async () => {
      const judgement = await this.#ask([...this.moves, move], false);
      if (judgement.verdict !== "failed") return this.#accept(move, judgement);
      const [scene] = judgement.scenes;
      this.board.scene = scene;
      this.board.overlay = {
        marks: (scene.last?.route ?? [])
          .slice(-1)
          .map((cell) => ({ cell, shape: "cross", tone: "bad" })),
      };
      this.#onStage("failed");
      await this.#pause(WRONG_MS);
      this.board.overlay = judgement.hint ? pointer(judgement.hint.route, "note") : {};
      this.board.scene = this.#scene;
    });
  }

  /**
   * @param {string} move
   * @param {Judgement} judgement
   */
  async #accept(move, { verdict, scenes }) {
    this.moves.push(move);
    this.board.overlay = {};
    for (const scene of scenes) {
      if (scene !== scenes[0]) await this.#pause(REPLY_MS);
      this.board.scene = this.#scene = scene;
      if (scene.last) this.line.push(scene.last.move);
    }
    if (verdict === "solved") playSound("win");
    this.#onStage(verdict);
    if (verdict === "solved") this.end();
  }

  /**
   * @param {string[]} moves
   * @param {boolean} hint
   */
  async #ask(moves, hint) {
    const judgement = await this.#judge({ moves, hint });
    this.#ending.signal.throwIfAborted();
    return judgement;
  }

  /** @param {number} milliseconds */
  async #pause(milliseconds) {
    if (!prefersStillness()) await this.board.settled();
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    this.#ending.signal.throwIfAborted();
  }

  /** Does one thing at a time, with the board locked. @param {() => Promise<void>} work */
  #busy(work) {
    const { signal } = this.#ending;
    this.#idle = this.#idle.then(async () => {
      if (signal.aborted) return;
      this.board.movable = false;
      try {
        await work();
      } catch (error) {
        if (signal.aborted) return;
        toastError(error);
        this.board.scene = this.#scene;
      }
      if (!signal.aborted) this.board.movable = true;
    });
    return this.#idle;
  }
}

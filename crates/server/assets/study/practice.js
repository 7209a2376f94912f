import { colourName } from "../board/speech.js";
import { request } from "../web/api.js";
import { fill, find } from "../web/dom.js";
import { playSound } from "../web/sound.js";
import { toastError } from "../web/toast.js";
import { t } from "../words/analysis.js";
import { onClick, part } from "./parts.js";

/** @import { Study } from "./study.js" */
/** @import { Node } from "./tree.js" */
/** @import { Ply } from "./types.js" */

/** Long enough to see one move land before the next. */
const PAUSE_MS = 400;

/** Playing on against the computer. The moves join the tree, and the engine's opinion is hidden. */
export class Practice {
  #level = find("#level", HTMLSelectElement);
  /** The person's; until it is known, whoever is to move. @type {number | null} */
  #seat = null;
  #study;

  /** @param {Study} study */
  constructor(study) {
    this.#study = study;
    onClick("start-practice", () => this.start(study.node));
    onClick("stop-practice", () => {
      study.mode = "analyse";
      part("start-practice").focus({ preventScroll: true });
    });
    study.on("mode", () => {
      part("practice").hidden = study.mode !== "practise";
    });
    study.on("show", () => this.#continue());
    this.#level.addEventListener("change", () => study.emit("practice"));
  }

  /** What an address needs in order to resume the game that is on, if one is. */
  get query() {
    if (this.#study.mode !== "practise") return "";
    return `practise=${this.#level.value}${this.#seat ? `&seat=${this.#seat}` : ""}`;
  }

  /**
   * Takes up what `query` wrote, and gives the mode in which to load the game.
   * @param {URLSearchParams} asked
   */
  resume(asked) {
    if (!asked.has("practise")) return "analyse";
    this.#level.value = asked.get("practise") ?? "";
    this.#level.value ||= "1";
    this.#seat = Number(asked.get("seat")) || null;
    return "practise";
  }

  /**
   * @param {Node} node
   * @param {number} [seat] the person's; the mover's unless given
   */
  async start(node, seat) {
    const study = this.#study;
    study.mode = "analyse";
    await study.go(node, true);
    this.#seat = seat ?? null;
    study.mode = "practise";
    part("stop-practice").focus({ preventScroll: true });
    scrollTo(0, 0);
    this.#continue();
  }

  async #continue() {
    const study = this.#study;
    const { node, insight, tree } = study;
    if (study.mode !== "practise" || !insight) return;
    const { to_move: mover, ranks } = insight.scene;
    const say = (/** @type {string} */ words) => fill(part("practice-state"), words);
    if (!this.#seat || !insight.scene.colours[this.#seat - 1]) this.#seat = mover ?? 1;
    study.emit("practice");
    study.board.movable = mover === this.#seat;
    if (ranks) {
      const isFirst = ranks[this.#seat - 1] === 1;
      const isShared = ranks.indexOf(1) !== ranks.lastIndexOf(1);
      playSound(isFirst ? "win" : "end");
      return say(
        isFirst
          ? isShared
            ? t("analysis-you-draw")
            : t("analysis-you-win")
          : t("analysis-you-lose"),
      );
    }
    if (mover === this.#seat)
      return say(t("analysis-your-move", { colour: colourName(insight.scene, mover) }));
    // A reply that is being looked back at is not made again.
    if (!study.isPlayed && node.children.length > 0) return say(t("analysis-looking-back"));
    say(t("analysis-computer-thinks"));
    const isCurrent = () => study.node === node && study.mode === "practise";
    try {
      await study.board.settled();
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      if (!isCurrent()) return;
      /** @type {Ply} */
      const reply = await request(
        "GET",
        `/api/analysis/reply?${tree.query(node)}&level=${this.#level.value}`,
      );
      if (isCurrent()) study.play([reply]);
    } catch (error) {
      toastError(error);
      if (isCurrent()) study.mode = "analyse";
    }
  }
}

import { colourName } from "../board/speech.js";
import { coloursOf } from "../games/described.js";
import { request } from "../web/api.js";
import { button, el, fill, find, set } from "../web/dom.js";
import { listen } from "../web/live.js";
import { colourWord, number, percent } from "../web/words.js";
import { t } from "../words/analysis.js";
import { onClick, part, swatch } from "./parts.js";

/** @import { Scene } from "../board/types.js" */
/** @import { Study } from "./study.js" */
/** @import { EngineLine, Evaluation, Insight } from "./types.js" */

/** Someone who steps through a game starts no search until they pause. */
const PAUSE_MS = 70;
const RETRY_MS = 3000;
const LINES = 3;

/**
 * A line's worth to the mover, in a word or two.
 * @param {EngineLine} line
 */
function worth({ proven, win_chance: chance }) {
  if (!proven) return percent(Math.min(Math.max(chance, 0.01), 0.99));
  if (proven.value === "draw") return t("analysis-draw");
  const moves = proven.moves ?? 0;
  return proven.value === "win" ? t("analysis-win", { moves }) : t("analysis-loss", { moves });
}

/**
 * @param {Scene} scene
 * @param {EngineLine | undefined} best
 */
function headline(scene, best) {
  const { ranks, to_move: mover } = scene;
  if (ranks) {
    const isShared = ranks.indexOf(1) !== ranks.lastIndexOf(1);
    const colour = colourName(scene, ranks.indexOf(1) + 1);
    return isShared ? t("analysis-drawn") : t("analysis-has-won", { colour });
  }
  if (!mover) return "";
  const colour = colourName(scene, mover);
  if (!best) return t("analysis-to-move", { colour });
  const { proven, win_chance: chance } = best;
  const other = scene.colours.length === 2 && colourName(scene, 3 - mover);
  const moves = proven?.moves ?? 0;
  if (proven?.value === "draw") return t("analysis-proven-draw");
  if (proven?.value === "win") return t("analysis-wins", { colour, moves });
  if (proven && other) return t("analysis-wins", { colour: other, moves });
  if (proven) return t("analysis-cannot-win", { colour });
  if (other && chance < 0.495) return `${other} ${worth({ ...best, win_chance: 1 - chance })}`;
  return `${colour} ${worth(best)}`;
}

/**
 * Whose move it is, and how far the search has come.
 * @param {Scene} scene
 * @param {Evaluation | null} evaluation
 */
function effort(scene, evaluation) {
  if (!evaluation?.lines[0] || !scene.to_move) return t("analysis-thinking");
  const { nodes, done } = evaluation;
  const count = number(nodes, { notation: "compact" });
  const colour = colourName(scene, scene.to_move);
  return t("analysis-effort", { colour, count }) + (done ? "" : "…");
}

/** The engine's deepening lines. It tells the study by `evaluation` events. */
export class EnginePanel {
  /** @type {Evaluation | null} */
  evaluation = null;
  /** The rank of the line under the pointer. @type {number | null} */
  pointedAt = null;
  #switch = find("#engine-on", HTMLInputElement);
  #stop = () => {};
  #study;

  /** @param {Study} study */
  constructor(study) {
    this.#study = study;
    const restart = () => this.#restart();
    study.on("go show mode", restart);
    this.#switch.addEventListener("change", restart);
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#stop();
      else if (!this.evaluation?.done) restart();
    });
    onClick("show-all", () => {
      set(part("show-all"), { "aria-expanded": String(part("all-moves").hidden) });
      part("all-moves").hidden = !part("all-moves").hidden;
      this.#draw();
    });
    part("lines").addEventListener("pointerleave", () => this.#point(null));
  }

  get isOn() {
    return this.#switch.checked && this.#study.mode === "analyse";
  }

  #restart(delay = PAUSE_MS, trouble = "") {
    this.#stop();
    this.evaluation = null;
    this.#draw(trouble);
    const { insight, tree, node } = this.#study;
    if (!this.isOn || !insight?.scene.to_move || document.hidden) return;
    const path = `/api/analysis/live?${tree.query(node)}`;
    const timer = setTimeout(() => {
      this.#stop = listen(
        path,
        (/** @type {Evaluation} */ evaluation) => {
          this.evaluation = evaluation;
          this.#draw();
          return evaluation.done;
        },
        async () => {
          // A socket does not say why it was refused, and a plain request does.
          const stop = this.#stop;
          const refusal = await request("GET", path).catch((error) => error);
          if (stop !== this.#stop) return;
          if (refusal.code === "fair_play") this.#draw(refusal.message);
          else this.#restart(RETRY_MS, t("analysis-no-answer"));
        },
      );
    }, delay);
    this.#stop = () => clearTimeout(timer);
  }

  /** @param {number | null} rank */
  #point(rank) {
    this.pointedAt = rank;
    this.#study.emit("evaluation");
  }

  #draw(trouble = "") {
    const { insight } = this.#study;
    const lines = this.evaluation?.lines ?? [];
    part("study").dataset.engine = this.isOn ? "on" : "off";
    this.#study.emit("evaluation");
    part("engine").classList.toggle("stale", !insight);
    if (!insight) return;
    const { scene } = insight;
    const state = this.isOn ? effort(scene, this.evaluation) : t("analysis-engine-off");
    fill(part("evaluation"), headline(scene, lines[0]));
    fill(part("effort"), trouble || (scene.ranks ? t("analysis-over") : state));
    this.#drawLines(lines.slice(0, LINES));
    this.#drawBar(scene, lines[0]);
    if (!part("all-moves").hidden) fill(part("all-moves"), this.#table(insight, lines));
  }

  /** Rows stay the same elements, so that neither focus nor a click is lost. @param {EngineLine[]} lines */
  #drawLines(lines) {
    const list = part("lines");
    while (list.children.length > lines.length) list.lastElementChild?.remove();
    for (const [rank, line] of lines.entries()) {
      const row = list.children[rank]?.firstElementChild ?? this.#addRow(rank);
      const [first, ...rest] = line.moves;
      fill(
        row,
        el("span", { class: `worth ${line.proven?.value ?? ""}` }, worth(line)),
        el(
          "span",
          { class: "variant" },
          " ",
          swatch(first.colour),
          el("b", {}, first.move),
          ` ${rest.map((it) => it.move).join(" ")}`,
        ),
      );
    }
  }

  /** @param {number} rank */
  #addRow(rank) {
    const play = () => {
      const first = this.evaluation?.lines[rank]?.moves[0];
      if (first) this.#study.board.play(first.move);
    };
    const row = button("", play);
    row.addEventListener(
      "pointerenter",
      ({ pointerType }) => pointerType === "mouse" && this.#point(rank),
    );
    part("lines").append(el("li", {}, row));
    return row;
  }

  /**
   * The first colour's share rises from the bottom; among three players, the mover's.
   * @param {Scene} scene
   * @param {EngineLine | undefined} best
   */
  #drawBar({ game, colours, ranks, to_move: mover }, best) {
    const first = colours.indexOf(coloursOf(game)[0]) + 1;
    const seat = colours.length === 2 ? first : (mover ?? (ranks?.indexOf(1) ?? 0) + 1);
    const firsts = ranks?.filter((rank) => rank === 1).length ?? 1;
    const chance = best && (mover === seat ? best.win_chance : 1 - best.win_chance);
    const share = ranks ? Number(ranks[seat - 1] === 1) / firsts : chance;
    if (share === undefined) return;
    part("bar").style.setProperty("--share", `${Math.round(share * 100)}%`);
    part("bar").dataset.look = this.#study.board.look(colours[seat - 1]);
    part("bar").classList.toggle("among-three", colours.length === 3);
  }

  /**
   * @param {Insight} insight
   * @param {EngineLine[]} lines
   */
  #table({ scene, tips }, lines) {
    const worths = new Map(lines.map((line) => [line.moves[0].move, worth(line)]));
    const cells = (/** @type {string} */ move) => {
      const tip = tips.find((it) => it.move === move);
      if (!tip) return [move, worths.get(move) ?? "–"];
      const next = tip.to_move ? colourName(scene, tip.to_move) : t("analysis-game-over");
      return [
        move,
        worths.get(move) ?? "–",
        leaning(scene, tip.tilt),
        tip.edge_move ? t("analysis-edge-move") : next,
      ];
    };
    const heads = [t("analysis-move"), t("analysis-chance")];
    if (tips.length > 0) heads.push(t("analysis-tilt"), t("analysis-next"));
    const rows = [...new Set([...worths.keys(), ...scene.legal])].map(cells);
    return el(
      "table",
      {},
      el("thead", {}, el("tr", {}, ...heads.map((it) => el("th", { scope: "col" }, it)))),
      el("tbody", {}, ...rows.map((row) => el("tr", {}, ...row.map((it) => el("td", {}, it))))),
    );
  }
}

/**
 * The low end's letter, and by how much.
 * @param {Scene} scene
 * @param {number} tilt toward the second seat
 */
export const leaning = ({ colours }, tilt) =>
  tilt === 0 ? "0" : `${colourWord(colours[Number(tilt > 0)])[0]}${Math.abs(tilt)}`;

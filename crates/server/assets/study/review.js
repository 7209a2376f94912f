import { gameOf } from "../games/described.js";
import { table, trainingAfter } from "../training/offer.js";
import { button, el, fill, find, set } from "../web/dom.js";
import { listen } from "../web/live.js";
import { toast } from "../web/toast.js";
import { colourWord } from "../web/words.js";
import { t } from "../words/analysis.js";
import { drawGraph } from "./graph.js";
import { onClick, part, swatch } from "./parts.js";
import { explain, SEVERITY, summarise } from "./verdict.js";

/** @import { Practice } from "./practice.js" */
/** @import { Study } from "./study.js" */
/** @import { Node } from "./tree.js" */
/** @import { GameReview, Mistake, ReviewProgress } from "./types.js" */

/** The review of the main line: its graph, its mistakes, and what is said of the chosen move. */
export class ReviewPanel {
  /** The reviewed line, from the start. @type {Node[]} */
  #nodes = [];
  /** @type {GameReview | null} */
  #review = null;
  #summary = "";
  #stop = () => {};
  /** @type {(ply: number | null) => void} */
  #moveCursor = () => {};
  #study;
  #practice;

  /**
   * @param {Study} study
   * @param {Practice} practice
   */
  constructor(study, practice) {
    this.#study = study;
    this.#practice = practice;
    onClick("start-review", () => {
      this.start();
      scrollTo(0, 0);
    });
    study.on("load", () => this.#close());
    study.on("go", () => this.#describe());
    study.on("tree", () => {
      const isCut = this.#nodes.some((node) => node.parent?.children.includes(node) === false);
      if (isCut) this.#close();
    });
    part("graph").addEventListener("click", ({ clientX }) => {
      const { left, width } = part("graph").getBoundingClientRect();
      study.go(this.#nodes[Math.round(((clientX - left) / width) * (this.#nodes.length - 1))]);
    });
  }

  start() {
    const study = this.#study;
    const end = study.tree.root.end();
    if (!end.parent) return toast(t("analysis-nothing-to-review"));
    this.#close();
    study.mode = "analyse";
    this.#nodes = [study.tree.root, ...end.path()];
    const progress = set(find("#review-progress", HTMLProgressElement), { value: null });
    const from = study.node;
    part("review").hidden = part("review-wait").hidden = false;
    this.#stop = listen(
      `/api/review/live?${study.tree.query(end)}${table ? `&table=${table}` : ""}`,
      (/** @type {ReviewProgress} */ { done, total, review }) => {
        set(progress, { value: done, max: total });
        if (!review) return false;
        this.#show(review);
        if (study.node === from) study.go(this.#nodes[review.turning_point ?? from.ply]);
        return true;
      },
      () => {
        this.#close();
        toast(t("analysis-review-cut-off"));
      },
    );
  }

  #close() {
    this.#stop();
    for (const node of this.#nodes) node.mistake = undefined;
    this.#nodes = [];
    this.#review = null;
    part("review").hidden = true;
    for (const id of ["graph", "mistakes", "verdict", "review-actions"]) fill(part(id));
  }

  /** @param {GameReview} review */
  #show(review) {
    const study = this.#study;
    this.#review = review;
    part("review-wait").hidden = true;
    // Nobody at the table chose the moves that it started with.
    const given = Number(study.tree.tag("GivenMoves") ?? 0);
    review.mistakes = review.mistakes.filter((it) => it.ply > given);
    if ((review.turning_point ?? 0) <= given) review.turning_point = null;
    const chips = review.mistakes.map((mistake) => {
      const node = this.#nodes[mistake.ply];
      node.mistake = mistake;
      node.mark ||= mistake.mark;
      const label = `${SEVERITY[mistake.mark]}: ${node.ply}. ${colourWord(node.colour)} ${node.move}`;
      const chip = button(swatch(node.colour), () => study.go(node), {
        "aria-label": label,
        "data-mark": mistake.mark,
        "data-ply": node.ply,
      });
      chip.append(node.move + mistake.mark);
      return chip;
    });
    fill(part("mistakes"), ...chips);
    const { colours } = review;
    const first = colours.indexOf(gameOf(study.tree.variant).sides[0].colour);
    this.#summary = summarise(review, colours);
    this.#moveCursor = drawGraph(
      part("graph"),
      review,
      colours.map((it) => study.board.look(it)),
      first,
    );
    study.emit("tree");
    this.#describe();
    trainingAfter(review, study.tree.query(this.#nodes[this.#nodes.length - 1])).then(
      (offers) => this.#review === review && fill(part("review-actions"), ...offers),
    );
  }

  #describe() {
    const { node } = this.#study;
    if (!this.#review) return;
    this.#moveCursor(this.#nodes[node.ply] === node ? node.ply : null);
    // A variation is there to be compared with the move that it replaces.
    const departure = node.path().find((it) => this.#nodes[it.ply] !== it);
    const played = this.#nodes[(departure ?? node).ply];
    const chips = part("mistakes");
    for (const chip of chips.querySelectorAll("button")) {
      const isCurrent = chip.dataset.ply === String(played?.ply);
      set(chip, { "aria-current": isCurrent && "true" });
      if (isCurrent)
        chips.scrollLeft = chip.offsetLeft - (chips.clientWidth - chip.clientWidth) / 2;
    }
    fill(
      part("verdict"),
      ...(played?.mistake
        ? this.#explain(played, played.mistake)
        : [el("p", { class: "muted" }, this.#summary)]),
    );
  }

  /**
   * @param {Node} played
   * @param {Mistake} mistake
   */
  #explain(played, mistake) {
    const [study, { parent, move }, { better }] = [this.#study, played, mistake];
    if (!parent) return [];
    const showBetter = () => {
      study.add(better, parent);
      study.go(parent.child(better[0]), true);
    };
    const tryAgain = () => this.#practice.start(parent, mistake.seat);
    return [
      ...explain(move, mistake, mistake.ply === this.#review?.turning_point),
      el(
        "div",
        { class: "study-actions" },
        study.node === played
          ? button(t("analysis-better", { move: better[0].move }), showBetter)
          : button(t("analysis-played", { move }), () => study.go(played)),
        button(t("analysis-try-again"), tryAgain, { class: "primary" }),
      ),
    ];
  }
}

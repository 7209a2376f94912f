import { el } from "../web/dom.js";
import { colourWord, percent } from "../web/words.js";
import { t } from "../words/analysis.js";

/** @import { GameReview, Mistake } from "./types.js" */

/** @type {Record<string, string>} */
export const SEVERITY = {
  "?!": t("analysis-inaccuracy"),
  "?": t("analysis-mistake"),
  "??": t("analysis-blunder"),
};

/** The chance from which a player counts as winning. */
const WINNING = 0.9;

/**
 * What is said of the whole game. Whoever lost without a mistake wants to know when it was lost.
 * @param {GameReview} review
 * @param {string[]} colours by seat
 */
export function summarise({ mistakes, chances }, colours) {
  if (mistakes.length > 0) return t("analysis-mistakes-found", { count: mistakes.length });
  const leader = chances.at(-1)?.findIndex((chance) => (chance ?? 0) >= WINNING) ?? -1;
  if (leader < 0) return t("analysis-no-mistakes");
  const since = chances.findLastIndex((seats) => (seats[leader] ?? 1) < WINNING) + 1;
  return t("analysis-lost-slowly", { colour: colourWord(colours[leader]), since });
}

/**
 * A mistake's weight and its reason.
 * @param {string} move
 * @param {Mistake} mistake
 * @param {boolean} isTurningPoint
 */
export function explain(move, { mark, before, after, reason }, isTurningPoint) {
  // A line must not break within a move.
  const words = reason
    .split(/(\w\d+-\w\d+)/)
    .map((text, index) => (index % 2 ? el("span", { class: "unbroken" }, text) : text));
  return [
    el(
      "p",
      { class: "row" },
      el("b", { "data-mark": mark }, SEVERITY[mark]),
      isTurningPoint && el("span", { class: "badge" }, t("analysis-turning-point")),
      el("span", { class: "muted" }, `${percent(before)} → ${percent(after)}`),
    ),
    el("p", {}, el("b", {}, move), " ", ...words, /[.。]$/.test(reason) ? "" : "."),
  ];
}

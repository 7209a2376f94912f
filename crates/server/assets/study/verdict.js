import { capitalise, el } from "../web/dom.js";
import { counted } from "../web/words.js";
import { percent } from "./parts.js";

/** @import { GameReview, Mistake } from "./types.js" */

/** @type {Record<string, string>} */
export const SEVERITY = { "?!": "Inaccuracy", "?": "Mistake", "??": "Blunder" };

/** The chance from which a player counts as winning. */
const WINNING = 0.9;

/**
 * What is said of the whole game. Whoever lost without a mistake wants to know when it was lost.
 * @param {GameReview} review
 * @param {string[]} colours by seat
 */
export function summarise({ mistakes, chances }, colours) {
  if (mistakes.length > 0) return `${counted(mistakes.length, "mistake")}. Choose one to see why.`;
  const leader = chances.at(-1)?.findIndex((chance) => (chance ?? 0) >= WINNING) ?? -1;
  if (leader < 0) return "The review finds no mistakes.";
  const since = chances.findLastIndex((seats) => (seats[leader] ?? 1) < WINNING) + 1;
  const when = since > 0 ? `from move ${since} on` : "from the start";
  return `No single move gave much away. ${capitalise(colours[leader])} was winning ${when}.`;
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
      isTurningPoint && el("span", { class: "badge" }, "Turning point"),
      el("span", { class: "muted" }, `${percent(before)} → ${percent(after)}`),
    ),
    el("p", {}, el("b", {}, move), " ", ...words, "."),
  ];
}

import { capitalise } from "./dom.js";

/** @type {Record<string, string>} */
const OPTIONS = {
  "3p": "three players",
  swap: "pie rule",
  "five-not-four": "five, not four",
  "must-block": "must block",
};

/** @param {string} variant */
export const gameName = (variant) => (variant.startsWith("yali") ? "YALi" : "Yavalath");

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} words to be kept on one line */
export const unbroken = (words) => words.replaceAll(" ", "\u00a0");

/** @param {number} change */
export const signed = (change) => (change < 0 ? `−${-change}` : `+${change}`);

/** @typedef {{ initial: number, increment: number, days?: number | null }} Clock */

/** @param {Clock | null | undefined} clock */
function describeClock(clock) {
  if (!clock) return "no clock";
  if (clock.days) return `${counted(clock.days, "day")} a move`;
  const start = clock.initial % 60 ? `${clock.initial} s` : `${clock.initial / 60} min`;
  return clock.increment ? `${start} + ${clock.increment} s` : start;
}

/**
 * A table's options, clock and stakes in one line.
 * @param {{ variant: string, rated: boolean, clock?: Clock | null }} table
 */
export function describeTerms({ variant, rated, clock }) {
  const options = (variant.split(":")[1]?.split(",") ?? []).map(
    (option) => OPTIONS[option] ?? option.replace(/rows=(\d+)/, "$1 rows"),
  );
  const terms = [rated ? "rated" : "casual", ...options, describeClock(clock)];
  return capitalise(terms.map(unbroken).join(" · "));
}

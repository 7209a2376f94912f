import { variants } from "../games/described.js";
import { capitalise } from "../web/dom.js";
import { counted, unbroken } from "../web/words.js";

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
  const { options } = variants[variant];
  const terms = [rated ? "rated" : "casual", ...options, describeClock(clock)];
  return capitalise(terms.map(unbroken).join(" · "));
}

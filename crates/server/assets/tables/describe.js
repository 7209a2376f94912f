import { variants } from "../games/described.js";
import { unbroken } from "../web/words.js";
import { t } from "../words/web.js";

/** @typedef {{ initial: number, increment: number, days?: number | null }} Clock */

/** @param {Clock | null | undefined} clock */
function describeClock(clock) {
  if (!clock) return t("web-no-clock");
  if (clock.days) return t("web-days-a-move", { count: clock.days });
  const { initial, increment } = clock;
  const start =
    initial % 60
      ? t("web-seconds", { seconds: initial })
      : t("web-minutes", { minutes: initial / 60 });
  return increment ? `${start} + ${t("web-seconds", { seconds: increment })}` : start;
}

/**
 * A table's options, clock and stakes in one line.
 * @param {{ variant: string, rated: boolean, clock?: Clock | null, start?: unknown }} table
 */
export function describeTerms({ variant, rated, clock, start }) {
  const { options } = variants[variant];
  const terms = [t(rated ? "web-rated" : "web-casual"), ...options, describeClock(clock)];
  if (start) terms.push(t("web-given-start"));
  return terms.map(unbroken).join(" · ");
}

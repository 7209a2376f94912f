import { part } from "../study/parts.js";
import { button, el, fill, set } from "../web/dom.js";
import { t } from "../words/training.js";

/**
 * A row of numbered buttons.
 * @param {number} count
 * @param {(number: number) => void} begin
 */
export function offerSteps(count, begin) {
  const steps = Array.from({ length: count }, (_, index) =>
    button(String(index + 1), () => begin(index + 1)),
  );
  fill(part("steps"), ...steps.map((it) => el("li", {}, it)));
}

/**
 * @param {number} current
 * @param {Set<number>} done
 */
export function markSteps(current, done) {
  for (const [index, step] of part("steps").querySelectorAll("button").entries()) {
    const number = index + 1;
    set(step, {
      class: done.has(number) && "done",
      "aria-current": number === current && "step",
      "aria-label": done.has(number) && t("training-step-done", { number }),
    });
  }
}

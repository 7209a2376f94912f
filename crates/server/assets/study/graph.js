import { el, fill, svg } from "../web/dom.js";
import { t } from "../words/analysis.js";

/** @import { GameReview } from "./types.js" */

/**
 * A graph of a review's chances: an area for the first colour of two, or a line for each of three.
 * @param {HTMLElement} frame
 * @param {GameReview} review
 * @param {string[]} looks the piece of each seat
 * @param {number} first the index of the seat that has the first colour
 * @returns {(ply: number | null) => void} moves the cursor
 */
export function drawGraph(frame, { chances, mistakes, turning_point: turningPoint }, looks, first) {
  const plies = Math.max(chances.length - 1, 1);
  const lower = looks.length === 2 ? first : null;
  /** @param {number} index */
  const points = (index) =>
    chances.flatMap((seats, ply) => {
      const chance = seats[index];
      return chance == null ? [] : [`${(100 * ply) / plies},${100 - 100 * chance}`];
    });
  const shapes =
    lower === null
      ? looks.map((look, index) =>
          svg("polyline", { "data-look": look, points: points(index).join(" ") }),
        )
      : [
          svg("rect", { "data-look": looks[1 - lower], width: 100, height: 100 }),
          svg("polygon", {
            "data-look": looks[lower],
            points: `0,100 ${points(lower).join(" ")} 100,100`,
          }),
        ];
  /**
   * @param {HTMLElement} element
   * @param {number} ply
   */
  const place = (element, ply) => {
    element.style.left = `${(100 * ply) / plies}%`;
    return element;
  };
  const dots = mistakes.map(({ ply, seat, mark, after }) => {
    const dot = el("span", {
      class: ply === turningPoint ? "dot turning" : "dot",
      "data-mark": mark,
    });
    dot.style.bottom = `${100 * (lower === null || lower === seat - 1 ? after : 1 - after)}%`;
    return place(dot, ply);
  });
  const cursor = el("span", { class: "cursor" });
  const picture = svg(
    "svg",
    {
      viewBox: "0 0 100 100",
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": t("analysis-graph", { turning: turningPoint ?? 0 }),
    },
    ...shapes,
    svg("path", { class: "even", d: "M0 50h100" }),
  );
  fill(frame, picture, cursor, ...dots);
  return (ply) => {
    cursor.hidden = ply === null;
    place(cursor, ply ?? 0);
  };
}

import { text } from "../../board/shapes.js";
import { svg } from "../../web/dom.js";

/** @import { Layout } from "../../board/types.js" */

/** Each file's distance from the middle; the edge tracks stand a little apart from the field. */
const FILES = { w: -272, a: -150, b: -50, c: 50, d: 150, e: 272 };

/**
 * @param {string} className
 * @param {number} x of the middle
 * @param {number} y of the middle
 * @param {number} width
 * @param {number} height
 * @param {number} rx
 */
const panel = (className, x, y, width, height, rx) =>
  svg("rect", { class: className, x: x - width / 2, y: y - height / 2, width, height, rx });

/**
 * The field between its two edge tracks, with South at the bottom unless flipped.
 * @param {number} length in rows
 * @param {boolean} flipped
 * @returns {Layout}
 */
export function yaliLayout(length, flipped) {
  const files = flipped ? Object.entries(FILES).reverse() : Object.entries(FILES);
  const rows = Array.from({ length }, (_, index) =>
    files.map(([file, x]) => ({
      cell: `${file}${flipped ? index + 1 : length - index}`,
      x: flipped ? -x : x,
      y: (index - (length - 1) / 2) * 100,
    })),
  );
  const [width, height] = [720, length * 100 + 84];
  const end = length * 50;

  return {
    name: "YALi board",
    width,
    height,
    rows,
    cellShape: "M-50-50h100v100h-100z",
    backdrop: [
      panel("frame", 0, 0, width - 3, height - 3, 44),
      panel("field", 0, 0, 416, length * 100 + 12, 26),
      ...[-1, 1].flatMap((side) => [
        panel("home", 0, side * (end - 100), 396, 192, 18),
        panel("track", side * FILES.e, 0, 82, length * 100 - 10, 41),
      ]),
      svg("path", { class: "axis", d: "M-200 0H200" }),
      ...rows.flat().map(({ x, y }) => svg("use", { href: "#yali-hole", x, y })),
      ...rows.map(([{ cell, y }]) => text({ x: -336, y }, "coordinate", cell.slice(1))),
      ...rows[0].map(({ cell, x }) => text({ x, y: end + 22 }, "coordinate", cell[0])),
    ],
  };
}

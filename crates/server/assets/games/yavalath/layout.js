import { polyline, text } from "../../board/shapes.js";
import { svg } from "../../web/dom.js";

/** @import { Layout } from "../../board/types.js" */

const ROW_HEIGHT = 86.6;

/**
 * A hexagon of hexagons, on a slab with the coordinates on its rim.
 * @param {number} side
 * @returns {Layout}
 */
export function yavalathLayout(side) {
  const reach = side - 1;
  const rows = Array.from({ length: 2 * side - 1 }, (_, row) => {
    const length = 2 * side - 1 - Math.abs(row - reach);
    return Array.from({ length }, (_, place) => ({
      cell: `${String.fromCharCode(97 + row)}${place + 1}`,
      x: (place - (length - 1) / 2) * 100,
      y: Math.round((row - reach) * ROW_HEIGHT * 10) / 10,
    }));
  });

  // The slab is a smaller hexagon with a thick, round-cornered outline.
  const radius = reach * 100 + 62;
  const corners = [0, 1, 2, 3, 4, 5].map((corner) => ({
    x: radius * Math.cos((corner * Math.PI) / 3),
    y: radius * Math.sin((corner * Math.PI) / 3),
  }));
  const d = `${polyline(corners)}z`;
  const numbered = [...rows[0], ...rows.slice(1, side).map((row) => row[row.length - 1])];

  return {
    name: "Yavalath board",
    width: 2 * (radius + 42),
    height: 2 * (radius * 0.866 + 56),
    rows,
    cellShape: "M0-57.7 50-28.9v57.8L0 57.7-50 28.9v-57.8z",
    backdrop: [
      svg("path", { class: "slab side", d, transform: "translate(0 13)" }),
      svg("path", { class: "slab bevel", d, transform: "translate(0 -2)" }),
      svg("path", { class: "slab", d }),
      ...rows.flat().map(({ x, y }) => svg("use", { class: "tile", href: "#yavalath-tile", x, y })),
      ...rows.map(([{ cell, x, y }]) => text({ x: x - 71, y }, "coordinate", cell[0])),
      ...numbered.map(({ cell, x, y }) =>
        text({ x: x + 36, y: y - 63 }, "coordinate", cell.slice(1)),
      ),
    ],
  };
}

import { svg } from "../web/dom.js";
import { circle, cross, piece, polyline, text, translate } from "./shapes.js";

/** @import { Surface } from "./surface.js" */
/** @import { Overlay, Point, Tone } from "./types.js" */

/**
 * @template {SVGElement} E
 * @param {E} element
 * @param {{ tone?: Tone, heat?: number }} colour
 */
function toned(element, { tone = "note", heat }) {
  element.classList.add(heat === undefined ? tone : "heat");
  if (heat !== undefined) element.style.setProperty("--heat", `${Math.round(heat * 100)}%`);
  return element;
}

/**
 * @param {Point[]} route
 * @param {string | undefined} label
 */
function arrow(route, label) {
  const [before, tip] = route.slice(-2);
  const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
  const neck = { x: tip.x - 34 * Math.cos(angle), y: tip.y - 34 * Math.sin(angle) };
  const middle = { x: (before.x + neck.x) / 2, y: (before.y + neck.y) / 2 };
  const transform = `${translate(neck)} rotate(${(angle * 180) / Math.PI})`;
  return svg(
    "g",
    { class: "arrow" },
    svg("path", { class: "shaft", d: polyline([...route.slice(0, -1), neck]) }),
    svg("path", { d: "M0-20 32 0 0 20z", transform }),
    label ? circle(middle, "badge", 19) : null,
    label ? text(middle, "badge-text", label) : null,
  );
}

/**
 * Draws an overlay: the part that lies under the pieces, and the part above them.
 * @param {Overlay} overlay
 * @param {Surface} board
 * @param {string} cellShape
 */
export function drawOverlay(overlay, board, cellShape) {
  const { tints = [], ghosts = [], marks = [], arrows = [], labels = [] } = overlay;
  /** Overlays may outlive a change of board, and moves like `swap` name no cell. */
  const onBoard = (/** @type {{ cell: string }} */ { cell }) => board.has(cell);

  const under = tints.filter(onBoard).map((tint) => {
    const transform = translate(board.at(tint.cell));
    return toned(svg("path", { class: "tint", d: cellShape, transform }), tint);
  });
  const over = [
    ...ghosts.filter(onBoard).flatMap(({ cell, colour, text: number }) => {
      const look = board.look(colour);
      return [
        piece(board.at(cell), look, "foreseen"),
        text(board.at(cell), `number on-${look}`, number ?? ""),
      ];
    }),
    ...marks.filter(onBoard).map((mark) => {
      const at = board.at(mark.cell);
      if (mark.shape === "cross") return toned(cross(at, "mark", 15), mark);
      return toned(circle(at, `mark ${mark.shape}`, mark.shape === "ring" ? 40 : 12), mark);
    }),
    ...arrows
      .filter(({ route }) => route.length > 1 && route.every((cell) => board.has(cell)))
      .map((line) => {
        const route = line.route.map((cell) => board.at(cell));
        return toned(arrow(route, line.text), line);
      }),
    ...labels.filter(onBoard).map((label) => text(board.at(label.cell), "label", label.text)),
  ];
  return { under, over };
}

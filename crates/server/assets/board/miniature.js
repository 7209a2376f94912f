import { createBoard } from "../games/registry.js";
import { svg } from "../web/dom.js";
import { layoutOf } from "./layout.js";
import { circle, piece, polyline } from "./shapes.js";

/** @import { Scene } from "./types.js" */

/**
 * A small, still picture of a position, with the latest moves ringed.
 * @param {Scene} scene
 * @param {number} seat from whose place it is seen
 */
export function miniature(scene, seat) {
  // A game's board knows which way up a seat sees it, and in which colours.
  const board = createBoard(scene.game);
  board.face(seat, scene);
  const { width, height, rows, backdrop } = layoutOf(scene, board.flipped);
  const spots = Object.fromEntries(rows.flat().map((spot) => [spot.cell, spot]));
  const out = scene.out.map((seat) => scene.colours[seat - 1]);
  const latest =
    scene.last && !scene.lines.some((it) => it.wins) ? [...scene.earlier, scene.last] : [];
  const ends = latest.flatMap(({ route }) => route.slice(-1)).filter((cell) => scene.pieces[cell]);

  const viewBox = `${-width / 2} ${-height / 2} ${width} ${height}`;
  const picture = svg("svg", { viewBox, "aria-hidden": "true" });
  picture.innerHTML = backdrop;
  picture.append(
    ...ends.map((cell) => circle(spots[cell], "latest", 54)),
    ...Object.entries(scene.pieces).map(([cell, colour]) =>
      piece(spots[cell], board.look(colour), out.includes(colour) ? "stone out" : "stone"),
    ),
    ...scene.lines.map(({ cells, wins }) =>
      svg("path", { class: wins ? "won" : "lost", d: polyline(cells.map((it) => spots[it])) }),
    ),
  );
  return picture;
}

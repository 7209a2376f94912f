import layouts from "../games/layouts.js";

/** @import { Layout, Scene } from "./types.js" */

/**
 * A scene's empty board, as it lies on the screen.
 * @param {Scene} scene
 * @param {boolean} flipped
 * @returns {Layout}
 */
export function layoutOf({ game, size }, flipped = false) {
  const layout = layouts[game][size];
  if (!flipped) return layout;
  return {
    ...layout,
    rows: layout.rows
      .map((row) => row.map(({ cell, x, y }) => ({ cell, x: -x, y: -y })).reverse())
      .reverse(),
    labels: layout.labels.map((label) => ({ ...label, at: label.turned })),
  };
}

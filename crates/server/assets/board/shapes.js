import { svg } from "../web/dom.js";

/** @import { Point } from "./types.js" */

/** @param {Point} point */
export const translate = ({ x, y }) => `translate(${x} ${y})`;

/** @param {Point[]} points */
export const polyline = (points) => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;

/**
 * @param {Point} at
 * @param {string} className
 * @param {number} arm
 */
export function cross(at, className, arm = 12) {
  const d = `M${-arm} ${-arm}L${arm} ${arm}M${arm} ${-arm}L${-arm} ${arm}`;
  return svg("path", { class: `cross ${className}`, d, transform: translate(at) });
}

/**
 * @param {Point} at
 * @param {string} className
 * @param {number} r
 */
export const circle = ({ x, y }, className, r) =>
  svg("circle", { class: className, cx: x, cy: y, r });

/**
 * @param {Point} at
 * @param {string} className
 * @param {string} words
 */
export const text = ({ x, y }, className, words) =>
  svg("text", { class: className, x, y, dy: "0.36em" }, words);

/**
 * A stone or marble. The outer group places it, and the inner picture is free to be animated.
 * @param {Point} at
 * @param {string} look a piece in the sprite
 * @param {string} className
 */
export const piece = (at, look, className = "piece") =>
  svg("g", { class: className, transform: translate(at) }, svg("use", { href: `#piece-${look}` }));

import { t } from "../../words/board.js";

/**
 * The angle in degrees that shows a tilt: plain at once, then a little more with the weight.
 * @param {number} tilt
 */
export const leanAngle = (tilt) => Math.sign(tilt) * (7 + Math.min(Math.abs(tilt), 6));

/**
 * Which way a YALi board leans.
 * @param {number} tilt
 */
export function describeTilt(tilt) {
  if (tilt === 0) return t("board-level");
  return t(`board-tilt-${tilt > 0 ? "north" : "south"}`, { tilt: Math.abs(tilt) });
}

import { find } from "../../web/dom.js";
import { t } from "../../words/board.js";
import { YaliBoard } from "./board.js";
import "./gauge.js";

/** @type {import("../types.js").GameParts} */
export const yali = {
  Board: YaliBoard,
  switches: [{ label: t("board-play-silver"), name: "metal", on: "silver", off: "gold" }],

  wordTurn({ reason }, { colour, isYou, isHere }) {
    if (reason === "edge-move" && isHere)
      return {
        headline: isYou ? t("board-edge-you") : t("board-edge-colour", { colour }),
        detail: t("board-edge-how"),
      };
    return {
      detail: {
        "edge-move": t("board-edge-earned"),
        "no-forward-move": t("board-no-forward"),
        sideways: t("board-sideways"),
        passed: t("board-passed"),
        level: t("board-level-keeps"),
        lean: isYou ? t("board-leans-you") : t("board-leans-colour", { colour }),
      }[reason ?? ""],
    };
  },

  // A side's fourth edge marble, or its hole, switches the rules; a far marble picks its metal.
  chooseOnPreview({ size, pieces }, cell, form) {
    const click = (/** @type {string} */ selector) => find(selector, HTMLElement, form).click();
    if (cell === "w4" || cell === `e${size - 3}`) click("[name=advanced]");
    else if (pieces[cell] === "north") click("[name=metal]:not(:checked)");
  },
};

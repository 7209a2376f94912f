import { find } from "../../web/dom.js";
import { YaliBoard } from "./board.js";
import "./gauge.js";

/** @type {import("../types.js").GameParts} */
export const yali = {
  Board: YaliBoard,
  switches: [{ label: "Play silver", name: "metal", on: "silver", off: "gold" }],

  wordTurn({ reason }, { colour, isYou, isHere }) {
    if (reason === "edge-move" && isHere)
      return {
        headline: isYou ? "Edge move earned" : `${colour}: edge move`,
        detail: "Move a marble on the lit track.",
      };
    return {
      detail: {
        "edge-move": "An edge move was earned.",
        "no-forward-move": "There is no forward move.",
        sideways: "A sideways move keeps the turn.",
        passed: "The other side passed.",
        level: "A level board keeps the turn.",
        lean: `The board leans ${isYou ? "your way" : `to ${colour}`}.`,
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

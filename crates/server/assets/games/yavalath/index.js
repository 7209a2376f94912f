import { t } from "../../words/board.js";
import { YavalathBoard } from "./board.js";

/** @type {import("../types.js").GameParts} */
export const yavalath = {
  Board: YavalathBoard,
  switches: [{ label: t("board-mark-losing"), name: "aid", on: "on", off: "off", isHelp: true }],

  wordTurn: ({ reason }, { isHere }) => ({
    detail: {
      "may-swap": isHere ? t("board-may-swap") : undefined,
      swapped: t("board-swapped"),
      "must-block": t("board-must-block"),
    }[reason ?? ""],
  }),

  wordFall(variant, form, name) {
    const line = variant.includes("five-not-four") ? "four" : "three";
    return t(`board-made-${line}-${form}`, { name });
  },
};

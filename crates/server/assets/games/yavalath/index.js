import { YavalathBoard } from "./board.js";

/** @type {import("../types.js").GameParts} */
export const yavalath = {
  Board: YavalathBoard,
  switches: [{ label: "Mark losing cells", name: "aid", on: "on", off: "off", isHelp: true }],

  wordTurn: ({ reason }, { isHere }) => ({
    detail: {
      "may-swap": isHere ? "Or take over White." : undefined,
      swapped: "The colours were swapped.",
      "must-block": "The next player’s win must be blocked.",
    }[reason ?? ""],
  }),
};

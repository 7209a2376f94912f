// A newcomer's board: the first move on it starts a game against the computer.

import { createBoard } from "../games/registry.js";
import { fill, find, set } from "../web/dom.js";
import { fieldsOf } from "../web/form.js";
import { address } from "../web/server.js";
import { toastError } from "../web/toast.js";
import { startGame } from "./front.js";
import { keepMove } from "./outbox.js";

/** @import { Scene } from "../board/types.js" */

const section = find("#first-move", HTMLElement);
const tabs = [...section.querySelectorAll("button")];

/** @param {HTMLElement} chosen */
function show(chosen) {
  for (const tab of tabs) set(tab, { "aria-pressed": String(tab === chosen) });
  /** @type {Scene} */
  const scene = JSON.parse(chosen.dataset.scene ?? "");
  const board = createBoard(scene.game);
  board.movable = true;
  board.scene = scene;
  board.addEventListener("move", async (event) => {
    try {
      const form = find(`form[data-game=${scene.game}]`, HTMLFormElement);
      const id = await startGame({ ...fieldsOf(form), opponent: "computer" });
      // The table's page sends it.
      keepMove(id, { ply: 0, takebacks: 0, move: /** @type {CustomEvent} */ (event).detail.move });
      location.assign(address(`/t/${id}`));
    } catch (error) {
      toastError(error);
      board.scene = scene;
    }
  });
  fill(find(".frame", HTMLElement, section), board);
}

for (const tab of tabs) tab.addEventListener("click", () => show(tab));
// Going back may bring the page as it was left, with that move still on the board.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
show(tabs[0]);

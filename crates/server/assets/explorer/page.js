import { onClick, part, stageBoard } from "../study/parts.js";
import { request } from "../web/api.js";
import { find, set } from "../web/dom.js";
import { address } from "../web/server.js";
import { toastError } from "../web/toast.js";
import { Explorer } from "./explorer.js";

const variants = find("#variant", HTMLSelectElement);
/** @type {string[]} */
let moves = [];
/** @type {ReturnType<typeof stageBoard> | undefined} */
let board;
let loads = 0;

const explorer = new Explorer(
  ({ move }) => go([...moves, move]),
  (overlay) => board && Object.assign(board, { overlay }),
);

async function show() {
  const [asked, load] = [new URLSearchParams(location.search), ++loads];
  const line = String(
    new URLSearchParams({ variant: asked.get("variant") ?? "", moves: asked.get("moves") ?? "" }),
  );
  if (board) board.movable = false;
  explorer.show(line);
  try {
    /** @type {import("../board/types.js").Scene} */
    const scene = await request("GET", `/api/scene?${line}`);
    if (load !== loads) return;
    moves = asked.get("moves")?.split(",").filter(Boolean) ?? [];
    variants.value = scene.variant;
    board = Object.assign(stageBoard(scene.game), { scene, overlay: {}, movable: true });
    for (const id of ["back", "restart"])
      set(part(id), { "aria-disabled": moves.length === 0 && "true" });
    set(part("analyse"), { href: `/analysis?${line}` });
  } catch (error) {
    if (board) board.movable = true;
    toastError(error);
  }
}

/** @param {string[]} line */
function go(line) {
  const query = new URLSearchParams({ variant: variants.value, moves: line.join() });
  history.pushState(null, "", address(`/explorer?${query}`));
  return show();
}

part("stage").addEventListener("move", (event) =>
  go([...moves, /** @type {CustomEvent} */ (event).detail.move]),
);
onClick("back", () => moves.length > 0 && go(moves.slice(0, -1)));
onClick("restart", () => go([]));
variants.addEventListener("change", () => go([]));
addEventListener("popstate", show);
show();

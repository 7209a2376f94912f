import { fill, find } from "../web/dom.js";
import { address, pathOf } from "../web/server.js";
import { offerEditor } from "./editor.js";
import { EnginePanel } from "./engine.js";
import { showMoves } from "./moves.js";
import { showOverlays } from "./overlays.js";
import { onClick, part } from "./parts.js";
import { Practice } from "./practice.js";
import { ReviewPanel } from "./review.js";
import { Study } from "./study.js";
import { offerExport, offerImport } from "./transfer.js";
import { Tree } from "./tree.js";

/** @import { Node } from "./tree.js" */

/** Browsers limit how often a page may change its address. */
const SAVE_EVERY_MS = 300;

const asked = new URLSearchParams(location.search);
const variants = find("#variant", HTMLSelectElement);
const study = new Study(new Tree(JSON.parse(part("game").dataset.game ?? "")));
const practice = new Practice(study);
const review = new ReviewPanel(study, practice);
/** A table's review keeps its address for as long as the board stays on the game's own moves. */
const table = pathOf().startsWith("/t/")
  ? { path: pathOf(), line: study.tree.query(study.tree.root.end()) }
  : null;
let saving = 0;

/** The whole line through the chosen move, and which move that is. */
function here(more = "") {
  const { tree, node } = study;
  const line = tree.query(node.end());
  const ply = node === node.end() ? "" : `ply=${node.ply}`;
  const isTables = line === table?.line;
  const query = [!isTables && line, ply, more].filter(Boolean).join("&");
  return address([isTables ? table.path : "/analysis", query].filter(Boolean).join("?"));
}

/** The history entry holds the tree, so that a reload or the Back button loses nothing. */
function save() {
  clearTimeout(saving);
  saving = 0;
  const moves = study.node.path().map((node) => node.move);
  history.replaceState({ game: study.tree.toJSON(), moves }, "", here(practice.query));
}

/** @param {{ game: import("./types.js").GameTree, moves: string[] }} saved */
function restore({ game, moves }) {
  const tree = new Tree(game);
  const follow = (/** @type {Node} */ node, /** @type {string} */ move) =>
    node.children.find((it) => it.move === move) ?? node;
  const mode = practice.resume(new URLSearchParams(location.search));
  return study.load(tree, moves.reduce(follow, tree.root), mode);
}

/** Another game gets a history entry of its own. @param {Tree} tree */
function open(tree) {
  save();
  history.pushState(null, "");
  document.querySelector("#problem")?.remove();
  const loading = study.load(tree);
  save();
  return loading;
}

showMoves(study);
showOverlays(study, new EnginePanel(study));
offerEditor(study, open);
offerImport(study, open);
offerExport(study, here);
onClick("flip", () => {
  study.board.flipped = !study.board.flipped;
  part("bar").classList.toggle("flipped", study.board.flipped);
});
variants.addEventListener("change", () => open(Tree.empty(variants.value)));
study.on("load", () => {
  const names = [1, 2, 3].map((seat) => study.tree.tag(`Player${seat}`) ?? "");
  variants.value = study.tree.variant;
  study.board.names = names;
  part("bar").classList.toggle("flipped", study.board.flipped);
  fill(part("players"), names.filter(Boolean).join(" – ")).hidden = !names.some(Boolean);
});
addEventListener("popstate", ({ state }) => state && restore(state));
document.addEventListener("visibilitychange", () => saving && save());

if (history.state) await restore(history.state);
else {
  const { tree } = study;
  const node = [tree.root, ...tree.root.end().path()][Number(asked.get("ply") ?? -1)];
  await study.load(tree, node, practice.resume(asked));
}
function saveSoon() {
  saving ||= setTimeout(save, SAVE_EVERY_MS);
}
study.on("go tree", saveSoon);
study.on("mode", save);
// A move in a game is kept at once; moves come too slowly to reach the limit.
study.on("practice", () => (study.isPlayed ? save() : saveSoon()));
if (study.mode === "practise") save();
else if (table) review.start();

import { find } from "../web/dom.js";
import { address, pathOf } from "../web/server.js";
import { setUpBench } from "./bench.js";
import { part } from "./parts.js";
import { Study } from "./study.js";
import { Tree } from "./tree.js";

/** Browsers limit how often a page may change its address. */
const SAVE_EVERY_MS = 300;

const asked = new URLSearchParams(location.search);
const variants = find("#variant", HTMLSelectElement);
const study = new Study(new Tree(JSON.parse(part("game").dataset.game ?? "")));
const link = () => ({ address: here(), isWhole: study.tree.isBareLine });
const { practice, review } = setUpBench(study, { open, link });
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
  const { moves } = study.node;
  history.replaceState({ game: study.tree.toJSON(), moves }, "", here(practice.query));
}

/** @param {{ game: import("./types.js").GameTree, moves: string[] }} saved */
function restore({ game, moves }) {
  const tree = new Tree(game);
  const mode = practice.resume(new URLSearchParams(location.search));
  return study.load(tree, tree.follow(moves), mode);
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

variants.addEventListener("change", () => open(Tree.empty(variants.value)));
study.on("load", () => {
  variants.value = study.tree.variant;
});
study.on("tree shapes", () => {
  part("unlinked").hidden = study.tree.isBareLine;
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
study.on("go tree shapes", saveSoon);
study.on("mode", save);
// A move in a game is kept at once; moves come too slowly to reach the limit.
study.on("practice", () => (study.isPlayed ? save() : saveSoon()));
if (study.mode === "practise") save();
else if (table) review.start();

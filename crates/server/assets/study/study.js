import { gameOf } from "../games/described.js";
import { request } from "../web/api.js";
import { toastError } from "../web/toast.js";
import { part, stageBoard } from "./parts.js";

/** @import { Node, Tree } from "./tree.js" */

/** @typedef {"analyse" | "edit" | "practise"} Mode */

/**
 * A change that the person made at a node.
 * @typedef {{ do: "add" | "promote" | "remove" }
 *   | { do: "comment", was: string, text: string }
 *   | { do: "mark", mark: string }
 *   | { do: "draw" | "erase", shape: string }} Change
 */

/**
 * The state that the analysis board's parts share. They listen for:
 * `load`, when there is another tree; `tree`, when moves or comments changed; `shapes`, when
 * drawings did; `go`, when another node is chosen;
 * `show`, once that is on the board; `mode`; and `practice`, when a game against the
 * computer changes.
 */
export class Study extends EventTarget {
  /** What the board shows, which lags behind `node` while that is fetched. @type {Node | null} */
  shown = null;
  /** Whether `node` was reached by playing a move, rather than by stepping through them. */
  isPlayed = false;
  /**
   * Hears of each change, in order to keep it.
   * @type {(node: Node, change: Change) => void}
   */
  onChange = () => {};
  /** @type {Mode} */
  #mode = "analyse";

  /** @param {Tree} tree */
  constructor(tree) {
    super();
    this.tree = tree;
    this.node = tree.root;
    part("stage").addEventListener("move", (event) => {
      const { move } = /** @type {CustomEvent} */ (event).detail;
      const scene = this.shown?.insight?.scene;
      if (scene?.to_move) this.play([{ move, colour: scene.colours[scene.to_move - 1] }]);
    });
  }

  get board() {
    return stageBoard(gameOf(this.tree.variant).id);
  }

  /** What is known of the chosen node, once it is on the board. */
  get insight() {
    return this.shown === this.node ? this.node.insight : undefined;
  }

  get mode() {
    return this.#mode;
  }
  set mode(mode) {
    this.#mode = mode;
    part("study").dataset.mode = mode;
    this.board.editing = mode === "edit";
    this.board.movable = true;
    this.emit("mode");
  }

  /**
   * @param {string} types with spaces between them
   * @param {() => void} listener
   */
  on(types, listener) {
    for (const type of types.split(" ")) this.addEventListener(type, listener);
  }

  /** @param {string} type */
  emit(type) {
    this.dispatchEvent(new Event(type));
  }

  /**
   * @param {Tree} tree
   * @param {Node} node
   * @param {Mode} mode
   */
  load(tree, node = tree.root.end(), mode = "analyse") {
    Object.assign(this, { tree, node, shown: null });
    this.mode = mode;
    this.emit("load");
    this.emit("tree");
    return this.go(node);
  }

  /**
   * Adds moves after a node, and goes to the last of them.
   * @param {{ move: string, colour: string }[]} plies
   */
  play(plies, from = this.shown ?? this.node) {
    return this.go(this.add(plies, from), true);
  }

  /**
   * Adds moves after a node, and gives the last of them.
   * @param {{ move: string, colour: string }[]} plies
   * @param {Node} from
   */
  add(plies, from) {
    let node = from;
    for (const ply of plies) node = node.child(ply);
    this.changed(node, { do: "add" });
    return node;
  }

  /**
   * Tells everyone of a change that has been made to the tree.
   * @param {Node} node
   * @param {Change} change
   */
  changed(node, change) {
    this.onChange(node, change);
    this.emit("shape" in change ? "shapes" : "tree");
  }

  /** @param {Node | null | undefined} node */
  async go(node, isPlayed = false) {
    if (!node) return;
    Object.assign(this, { node, isPlayed });
    this.emit("go");
    try {
      node.insight ??= await request("GET", `/api/analysis/position?${this.tree.query(node)}`);
    } catch (error) {
      if (this.node !== node) return;
      toastError(error);
      await this.go(this.shown);
    }
    if (this.node !== node || !node.insight) return;
    this.shown = node;
    this.board.scene = node.insight.scene;
    this.emit("show");
  }
}

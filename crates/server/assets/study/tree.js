/** @import { GameTree, Insight, Mistake } from "./types.js" */

/** A position in the tree, and the move that led to it. Its first child continues its line. */
export class Node {
  /** @type {Node[]} */
  children = [];
  mark = "";
  lead = "";
  comment = "";
  /** @type {Insight | undefined} */
  insight;
  /** @type {Mistake | undefined} */
  mistake;

  /**
   * @param {Node | null} parent
   * @param {string} move
   * @param {string} colour
   */
  constructor(parent = null, move = "", colour = "") {
    this.parent = parent;
    this.move = move;
    this.colour = colour;
    /** @type {number} */
    this.ply = parent ? parent.ply + 1 : 0;
  }

  /**
   * The child for a move; a new one comes after the others.
   * @param {{ move: string, colour: string }} ply
   */
  child({ move, colour }) {
    let child = this.children.find((it) => it.move === move);
    if (!child) {
      child = new Node(this, move, colour);
      this.children.push(child);
    }
    return child;
  }

  /** The moves from the start to here. */
  path() {
    const nodes = [];
    for (let node = /** @type {Node} */ (this); node.parent; node = node.parent) nodes.push(node);
    return nodes.reverse();
  }

  /** Where this line ends. */
  end() {
    let node = /** @type {Node} */ (this);
    while (node.children[0]) node = node.children[0];
    return node;
  }

  get isMain() {
    return this.path().every((node) => node.parent?.children[0] === node);
  }
}

/** A game with its variations and comments. */
export class Tree {
  root = new Node();
  #game;
  /** The end of the game that the tags and ranks describe. */
  #told;

  /** @param {GameTree} game */
  constructor(game) {
    this.#game = game;
    this.root.comment = game.comment;
    /** @type {Node[]} */
    const nodes = [];
    for (const { parent, move, colour, mark, lead, comment } of game.nodes) {
      const above = parent == null ? this.root : nodes[parent];
      const node = Object.assign(new Node(above, move, colour ?? ""), { mark, lead, comment });
      above.children.push(node);
      nodes.push(node);
    }
    this.#told = this.root.end();
  }

  /**
   * A tree without moves.
   * @param {string} variant
   * @param {string | null} position
   */
  static empty(variant, position = null) {
    return new Tree({ variant, position, tags: [], ranks: null, comment: "", nodes: [] });
  }

  get variant() {
    return this.#game.variant;
  }

  /** @param {string} name */
  tag(name) {
    return this.#game.tags.find((tag) => tag[0] === name)?.[1];
  }

  /**
   * The query that names the line from the start to a node.
   * @param {Node} node
   */
  query(node) {
    const { variant, position } = this.#game;
    const moves = node.path().map((it) => it.move);
    const query = new URLSearchParams({ variant });
    if (position) query.set("position", position);
    if (moves.length > 0) query.set("moves", moves.join());
    return query.toString().replace(/%2C|%2F|%3A/g, decodeURIComponent);
  }

  /** @param {Node} node */
  promote(node) {
    for (const step of node.path()) {
      const siblings = step.parent?.children ?? [];
      siblings.unshift(...siblings.splice(siblings.indexOf(step), 1));
    }
  }

  /** @param {Node} node */
  remove(node) {
    const siblings = node.parent?.children ?? [];
    siblings.splice(siblings.indexOf(node), 1);
  }

  /** @returns {GameTree} */
  toJSON() {
    /** @type {GameTree["nodes"]} */
    const nodes = [];
    /** @type {[Node, number | null][]} */
    const queue = [[this.root, null]];
    for (const [above, parent] of queue) {
      for (const node of above.children) {
        const { move, colour, mark, lead, comment } = node;
        queue.push([node, nodes.length]);
        nodes.push({ parent, move, colour, mark, lead, comment });
      }
    }
    const game = { ...this.#game, comment: this.root.comment, nodes };
    if (this.root.end() === this.#told) return game;
    // Another main line has another result.
    const tags = game.tags.filter(([name]) => !/^(termination|result)$/i.test(name));
    return { ...game, ranks: null, tags };
  }
}

/** @import { GameTree, Insight, Mistake } from "./types.js" */

/** A position in the tree, and the move that led to it. Its first child continues its line. */
export class Node {
  /** @type {Node[]} */
  children = [];
  mark = "";
  lead = "";
  comment = "";
  /** Circles and arrows, such as `Rd4` and `Ge5e3`. @type {string[]} */
  shapes = [];
  /** Whether it came with the game, rather than being played here. */
  isGiven = false;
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

  get moves() {
    return this.path().map((node) => node.move);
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
    this.#told = this.root;
    this.adopt(game);
  }

  /**
   * Becomes another version of its game. Nodes that stay keep what is known of them.
   * @param {GameTree} game
   * @param {boolean} keepsOwn whether moves that were only played here stay too
   */
  adopt(game, keepsOwn = false) {
    this.#game = game;
    Object.assign(this.root, { comment: game.comment, shapes: game.shapes ?? [] });
    /** Each node's children from before that are not yet placed. @type {Map<Node, Node[]>} */
    const former = new Map([[this.root, this.root.children.splice(0)]]);
    /** @type {Node[]} */
    const nodes = [];
    for (const { parent, move, colour, mark, lead, comment, shapes = [] } of game.nodes) {
      const above = parent == null ? this.root : nodes[parent];
      const left = former.get(above) ?? [];
      const index = left.findIndex((it) => it.move === move);
      const node = index < 0 ? new Node(above, move, colour ?? "") : left.splice(index, 1)[0];
      Object.assign(node, { lead, comment, shapes, isGiven: true });
      node.mark = mark || (node.mistake?.mark ?? "");
      former.set(node, node.children.splice(0));
      above.children.push(node);
      nodes.push(node);
    }
    this.#told = this.root.end();
    for (const [node, left] of keepsOwn ? former : [])
      node.children.push(...left.filter((it) => !it.isGiven));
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

  /** Whether an address can hold all of it. */
  get isBareLine() {
    const isBare = (/** @type {Node} */ it) =>
      it.children.length < 2 && !it.comment && it.shapes.length === 0;
    return [this.root, ...this.root.end().path()].every(isBare);
  }

  /**
   * The node that some moves lead to, or the last that the tree has on the way.
   * @param {string[]} moves
   */
  follow(moves) {
    let node = this.root;
    for (const move of moves) {
      const next = node.children.find((it) => it.move === move);
      if (!next) break;
      node = next;
    }
    return node;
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
    const { moves } = node;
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
        const { move, colour, mark, lead, comment, shapes } = node;
        queue.push([node, nodes.length]);
        nodes.push({ parent, move, colour, mark, lead, comment, shapes });
      }
    }
    const game = { ...this.#game, comment: this.root.comment, shapes: this.root.shapes, nodes };
    if (this.root.end() === this.#told) return game;
    // Another main line has another result.
    const tags = game.tags.filter(([name]) => !/^(termination|result)$/i.test(name));
    return { ...game, ranks: null, tags };
  }
}

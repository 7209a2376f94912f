import { request } from "../web/api.js";

/** @import { Scene } from "../board/types.js" */
/** @import { Table } from "./types.js" */

/**
 * The query that names some moves from where a table's game began.
 * @param {Table} table
 * @param {string[]} moves
 */
export function lineQuery({ variant, start }, moves) {
  const position = start?.position ? `&position=${encodeURIComponent(start.position)}` : "";
  return `variant=${variant}${position}&moves=${moves}`;
}

/** The scenes of a game's plies and of moves that are tried: remembered as they pass, or else fetched. */
export class Scenes {
  /** By the moves that lead to them. @type {Map<string, Promise<Scene>>} */
  #known = new Map();

  /** @param {Table} table */
  remember({ position, scene }) {
    this.#known.set(position.moves.join(), Promise.resolve(scene));
  }

  /**
   * Also fetches the neighbours, so that stepping on never waits.
   * @param {Table} table
   * @param {number} ply
   */
  at(table, ply) {
    const after = (/** @type {number} */ plies) =>
      this.after(table, table.position.moves.slice(0, plies));
    const scene = after(ply);
    for (const near of [Math.max(ply - 1, 0), ply + 1]) after(near);
    return scene;
  }

  /**
   * @param {Table} table
   * @param {string[]} line from the start
   * @returns {Promise<Scene>}
   */
  after(table, line) {
    const moves = line.join();
    const known = this.#known.get(moves);
    if (known) return known;
    const scene = request("GET", `/api/scene?${lineQuery(table, line)}`);
    this.#known.set(moves, scene);
    scene.catch(() => this.#known.delete(moves));
    return scene;
  }
}

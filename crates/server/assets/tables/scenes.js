import { request } from "../web/api.js";

/** @import { Scene } from "../board/types.js" */
/** @import { Table } from "./types.js" */

/** The scenes of a game's earlier plies: remembered as they pass, or else fetched. */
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
    const scene = this.#fetch(table, ply);
    for (const near of [Math.max(ply - 1, 0), ply + 1]) this.#fetch(table, near);
    return scene;
  }

  /**
   * @param {Table} table
   * @param {number} ply
   * @returns {Promise<Scene>}
   */
  #fetch({ variant, position }, ply) {
    const moves = position.moves.slice(0, ply).join();
    const known = this.#known.get(moves);
    if (known) return known;
    const scene = request("GET", `/api/scene?variant=${variant}&moves=${moves}`);
    this.#known.set(moves, scene);
    scene.catch(() => this.#known.delete(moves));
    return scene;
  }
}

import { request, requestAsPlayer } from "../web/api.js";
import { Live } from "../web/live.js";
import { address } from "../web/server.js";
import { deliver, forgetMove, refused, sayDropped } from "./outbox.js";

/** @import { NewMove } from "./outbox.js" */
/** @import { Table } from "./types.js" */

/** The page's line to its table: the newest state, and what the person asks of it. */
export class Session {
  connected = true;
  /** A move that the server has not yet acknowledged. @type {NewMove | null} */
  pending = null;
  #live;
  #onChange;

  /**
   * @param {Table} table
   * @param {() => void} onChange
   */
  constructor(table, onChange) {
    this.table = table;
    this.receivedAt = performance.now();
    this.path = `/api/tables/${table.id}`;
    this.#onChange = onChange;
    // A hidden page must not keep the player's notices from them.
    const isAway = () => Boolean(table.clock?.days) && document.hidden;
    this.#live = new Live(
      () => `${this.path}/live${isAway() ? "?away=true" : ""}`,
      (/** @type {Table} */ news) => news.version >= this.table.version && this.#accept(news),
      (connected) => {
        if (connected === this.connected) return;
        this.connected = connected;
        onChange();
      },
    );
    if (table.clock?.days)
      document.addEventListener("visibilitychange", () => this.#live.reconnect());
    // A socket speaks for whoever opened it.
    addEventListener("visitor", () => this.#live.reconnect());
  }

  /** @param {NewMove} move */
  async move(move) {
    this.pending = move;
    const table = await deliver(this.table.id, move, () => this.pending === move);
    if (table) this.#answered(table);
    if (this.pending !== move) return;
    this.pending = null;
    this.#onChange();
  }

  /**
   * Asks something of the table, and shows the reason if it is refused.
   * @param {"join" | "decline" | "resign" | "takeback" | "draw" | "refuse" | "chat"} action
   * @param {object} body
   * @returns {Promise<boolean>} whether it was done
   */
  async ask(action, body = {}) {
    try {
      // Only taking a seat makes a guest: anything else is for whoever has one already.
      const send = action === "join" ? requestAsPlayer : request;
      const table = await send("POST", `${this.path}/${action}`, body);
      // Joining may have made the visitor a guest, whom the open socket does not know.
      if (action === "join") this.#live.reconnect();
      this.#answered(table);
      return true;
    } catch (error) {
      refused(error);
      return false;
    }
  }

  /** Goes to the table of the next game, and opens it if nobody has yet. */
  async playAgain() {
    try {
      location.assign(address(`/t/${(await request("POST", `${this.path}/rematch`, {})).id}`));
    } catch (error) {
      refused(error);
    }
  }

  /**
   * An answer may arrive after the socket has told the same, or something newer.
   * @param {Table} table
   */
  #answered(table) {
    if (table.version > this.table.version) this.#accept(table);
  }

  /** @param {Table} table */
  #accept(table) {
    const { pending } = this;
    const isOpen = table.scene.ply === pending?.ply && table.takebacks === pending.takebacks;
    if (pending && !(isOpen && table.status === "playing")) {
      if (table.position.moves[pending.ply] !== pending.move) sayDropped(pending);
      forgetMove(table.id);
      this.pending = null;
    }
    this.table = table;
    this.receivedAt = performance.now();
    this.#onChange();
  }
}

import { ApiError, request, requestAsPlayer } from "../web/api.js";
import { Live } from "../web/live.js";
import { toast, toastError } from "../web/toast.js";
import { noticeVisitor } from "../web/visitor.js";

/** @import { Table } from "./types.js" */

const ANSWER_WITHIN_MS = 8000;
const RESEND_AFTER_MS = 1000;

/**
 * No answer, or one that says "not now". A failing disk is for the person to know of instead.
 * @param {unknown} error
 */
const worthResending = (error) =>
  error instanceof ApiError &&
  [0, 408, 429, 502, 503, 504].includes(error.status) &&
  error.code !== "storage";

/** @param {unknown} error */
function refused(error) {
  if (!(error instanceof ApiError && error.status === 401)) return toastError(error);
  toast("You have been signed out. Sign in to carry on.");
  noticeVisitor();
}

/** The page's line to its table: the newest state, and what the person asks of it. */
export class Session {
  connected = true;
  /** A move that the server has not yet acknowledged. @type {{ ply: number } | null} */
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
    this.#live = new Live(
      `${this.path}/live`,
      (/** @type {Table} */ news) => news.version >= this.table.version && this.#accept(news),
      (connected) => {
        if (connected === this.connected) return;
        this.connected = connected;
        onChange();
      },
    );
    // A socket speaks for whoever opened it.
    addEventListener("visitor", () => this.#live.reconnect());
  }

  /**
   * Sends a move until it is answered. The ply and the count of takebacks make that safe.
   * @param {Table} table as it was shown when the move was made
   * @param {string} move
   */
  async move({ scene: { ply }, takebacks }, move) {
    const body = { ply, move, takebacks };
    this.pending = body;
    while (this.pending === body) {
      try {
        const timeout = AbortSignal.timeout(ANSWER_WITHIN_MS);
        this.#answered(await request("POST", `${this.path}/moves`, body, timeout));
        break;
      } catch (error) {
        if (!worthResending(error)) {
          // A conflict only means that the table moved on, which the socket will show.
          if (!(error instanceof ApiError && error.status === 409)) refused(error);
          break;
        }
        await new Promise((resolve) => setTimeout(resolve, RESEND_AFTER_MS));
      }
    }
    if (this.pending !== body) return;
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
      location.assign(`/t/${(await request("POST", `${this.path}/rematch`, {})).id}`);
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
    const movedOn =
      table.scene.ply !== this.pending?.ply ||
      table.takebacks !== this.table.takebacks ||
      table.status !== "playing";
    if (movedOn) this.pending = null;
    this.table = table;
    this.receivedAt = performance.now();
    this.#onChange();
  }
}

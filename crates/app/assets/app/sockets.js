// What a site's sockets do, done here.

import { toast } from "../web/toast.js";
import { call, changes, requestFor } from "./call.js";
import { read, write } from "./storage.js";
import { hire, release } from "./workers.js";

/** @import { Table } from "../tables/types.js" */

/** As on a site, so that people can follow the computer's moves. */
const COMPUTER_PAUSE_MS = 250;
const RETRY_MS = 5000;
/** Timers overflow within a month. */
const LONGEST_TIMER_MS = 3_600_000;

/** As much of a WebSocket as pages use. */
class Socket {
  /** @type {number} */
  readyState = WebSocket.OPEN;
  onopen = null;
  /** @type {(() => void) | null} */
  onclose = null;
  /** @type {((event: { data: string }) => unknown) | null} */
  onmessage = null;
  #closing = new AbortController();
  signal = this.#closing.signal;

  /** @param {string} data */
  tell(data) {
    if (!this.signal.aborted) this.onmessage?.({ data });
  }

  send() {
    queueMicrotask(() => this.tell("pong"));
  }

  close() {
    this.readyState = WebSocket.CLOSED;
    this.#closing.abort();
    this.onclose?.();
  }
}

/**
 * Sends what a path answers, now and whenever that changes.
 * @param {Socket} socket
 * @param {string} path
 * @param {(text: string, look: () => void) => void} onNews
 */
function watch(socket, path, onNews = () => {}) {
  let [latest, looking] = ["", Promise.resolve()];
  const look = () => {
    looking = looking.then(async () => {
      const { status, text } = await call("GET", path);
      if (status !== 200) return socket.close();
      if (text === latest || socket.signal.aborted) return;
      latest = text;
      socket.tell(text);
      onNews(text, look);
    });
  };
  changes.addEventListener("change", look, { signal: socket.signal });
  look();
}

/**
 * Also does what a server would do unasked: it lets flags fall, and has the computer move.
 * @param {Socket} socket
 * @param {string} path
 */
function attend(socket, path) {
  let [version, flag, thinking] = [0, 0, new AbortController()];
  socket.signal.addEventListener("abort", () => thinking.abort());

  /** @param {AbortSignal} signal */
  async function think(signal) {
    const { status, text } = await call("POST", `${path}/think`, undefined, signal);
    if (status === 200) return;
    toast(JSON.parse(text).message);
    setTimeout(() => think(signal).catch(() => {}), RETRY_MS);
  }

  watch(socket, path, (text, look) => {
    /** @type {Table} */
    const { clock, scene, seats, status, ...table } = JSON.parse(text);
    clearTimeout(flag);
    if (clock?.running)
      flag = setTimeout(look, Math.min(clock.remaining[clock.running - 1] + 20, LONGEST_TIMER_MS));
    if (table.version === version) return;
    thinking.abort();
    [version, thinking] = [table.version, new AbortController()];
    const { signal } = thinking;
    if (status === "playing" && seats[(scene.to_move ?? 0) - 1]?.kind === "computer")
      // It is given up when the table changes.
      setTimeout(() => think(signal).catch(() => {}), COMPUTER_PAUSE_MS);
  });
}

/**
 * @param {Socket} socket
 * @param {string} path
 */
function pour(socket, path) {
  const hand = hire();
  let stop = () => {};
  /** @param {string[]} prefixes */
  const begin = async (prefixes) => {
    const request = requestFor("GET", path, prefixes.length > 0 ? await read(prefixes) : {});
    const hear = async (/** @type {{ text: string, isLast?: boolean }} */ { text, isLast }) => {
      const { needs, writes = {}, text: message } = JSON.parse(text || "{}");
      if (needs) {
        stop();
        return begin([...prefixes, ...needs]);
      }
      const written = Object.keys(writes).length > 0 && write(writes, {});
      if (message) socket.tell(message);
      await written;
      if (isLast) socket.close();
    };
    if (!socket.signal.aborted)
      stop = hand.give({ request, isStream: true }, hear, () => socket.close());
  };
  socket.signal.addEventListener("abort", () => {
    stop();
    release(hand);
  });
  begin([]);
}

/** @param {string} address of one of the site's sockets */
export function follow(address) {
  const [socket, subject] = [new Socket(), address.split("/live")[0]];
  if (subject === "/api/me") watch(socket, "/api/me/tables");
  else if (subject.startsWith("/api/tables/")) attend(socket, subject);
  else if (["/api/analysis", "/api/review"].includes(subject)) pour(socket, address);
  else watch(socket, subject);
  return socket;
}

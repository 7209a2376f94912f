import { isReachable } from "./api.js";
import { openSocket } from "./server.js";

const PING_EVERY_MS = 10_000;
const SILENCE_MS = 8000;
const LONGEST_WAIT_MS = 5000;

/**
 * A WebSocket that stays open. The server sends the whole state each time, so nothing needs to
 * be caught up on after a break.
 * @template Message
 */
export class Live {
  /** @type {import("./server.js").Socket | null} */
  #socket = null;
  #failures = 0;
  /** Whatever is due next: a ping, giving up on the line, or another attempt. */
  #timer = 0;
  #closing = new AbortController();
  #path;
  #onMessage;
  #onConnection;

  /**
   * @param {string | (() => string)} path
   * @param {(message: Message) => void} onMessage
   * @param {(connected: boolean) => void} onConnection
   */
  constructor(path, onMessage, onConnection = () => {}) {
    this.#path = path;
    this.#onMessage = onMessage;
    this.#onConnection = onConnection;
    const { signal } = this.#closing;
    addEventListener("offline", () => this.#lose(), { signal });
    addEventListener("online", () => this.#retry(), { signal });
    // A phone that slept may hold a socket that only looks open.
    document.addEventListener("visibilitychange", () => document.hidden || this.#ping(), {
      signal,
    });
    this.reconnect();
  }

  /** Hangs up for good. */
  close() {
    this.#closing.abort();
    this.#hangUp();
    clearTimeout(this.#timer);
  }

  /** Opens a new socket, which speaks for whoever is signed in now. */
  reconnect() {
    this.#hangUp();
    const socket = openSocket(typeof this.#path === "string" ? this.#path : this.#path());
    this.#socket = socket;
    this.#next(() => this.#lose(), 2 * SILENCE_MS);
    socket.onclose = () => this.#lose();
    socket.onmessage = ({ data }) => {
      this.#failures = 0;
      this.#next(() => this.#ping(), PING_EVERY_MS);
      this.#onConnection(true);
      if (data !== "pong") this.#onMessage(JSON.parse(data));
    };
  }

  /** Firefox delays a socket longer after each one that failed, so none is opened in vain. */
  async #retry() {
    this.#hangUp();
    this.#next(() => this.#lose(), SILENCE_MS);
    const attempt = this.#timer;
    const answers = await isReachable(AbortSignal.timeout(SILENCE_MS));
    if (attempt !== this.#timer || this.#closing.signal.aborted) return;
    if (answers) this.reconnect();
    else this.#lose();
  }

  #ping() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return this.#retry();
    this.#socket.send("ping");
    this.#next(() => this.#lose(), SILENCE_MS);
  }

  #lose() {
    this.#hangUp();
    this.#onConnection(false);
    // The jitter spreads the crowd that returns after a restart.
    const wait = Math.min(250 * 2 ** this.#failures++, LONGEST_WAIT_MS) * (1 - Math.random() / 2);
    this.#next(() => this.#retry(), wait);
  }

  #hangUp() {
    if (!this.#socket) return;
    this.#socket.onclose = null;
    this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * @param {() => void} action
   * @param {number} delay
   */
  #next(action, delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}

/**
 * A WebSocket whose server says what it has to say, and then hangs up.
 * @template Message
 * @param {string} path
 * @param {(message: Message) => boolean} onMessage tells whether that was the last
 * @param {() => void} onBroken
 * @returns {() => void} hangs up, which stops the server's work
 */
export function listen(path, onMessage, onBroken) {
  const socket = openSocket(path);
  const hangUp = () => {
    socket.onmessage = socket.onclose = null;
    // Closing a socket that is still opening makes browsers log an error.
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  };
  socket.onmessage = ({ data }) => onMessage(JSON.parse(data)) && hangUp();
  socket.onclose = onBroken;
  return hangUp;
}

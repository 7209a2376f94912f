const PING_EVERY_MS = 10_000;
const SILENCE_MS = 8000;
const LONGEST_WAIT_MS = 5000;

/**
 * A WebSocket that stays open. The server sends the whole state each time, so nothing needs to
 * be caught up on after a break.
 * @template Message
 */
export class Live {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  /** Whatever is due next: a ping, giving up on the line, or another attempt. */
  #timer = 0;
  #path;
  #onMessage;
  #onConnection;

  /**
   * @param {string} path
   * @param {(message: Message) => void} onMessage
   * @param {(connected: boolean) => void} onConnection
   */
  constructor(path, onMessage, onConnection = () => {}) {
    this.#path = path;
    this.#onMessage = onMessage;
    this.#onConnection = onConnection;
    addEventListener("offline", () => this.#lose());
    addEventListener("online", () => this.reconnect());
    // A phone that slept may hold a socket that only looks open.
    document.addEventListener("visibilitychange", () => document.hidden || this.#probe());
    this.reconnect();
  }

  /** Opens a new socket, which speaks for whoever is signed in now. */
  reconnect() {
    this.#hangUp();
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + this.#path);
    this.#socket = socket;
    this.#next(() => this.#lose(), 2 * SILENCE_MS);
    socket.onclose = () => this.#lose();
    socket.onmessage = ({ data }) => {
      this.#failures = 0;
      this.#next(() => this.#probe(), PING_EVERY_MS);
      this.#onConnection(true);
      if (data !== "pong") this.#onMessage(JSON.parse(data));
    };
  }

  #probe() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return this.reconnect();
    this.#socket.send("ping");
    this.#next(() => this.#lose(), SILENCE_MS);
  }

  #lose() {
    this.#hangUp();
    this.#onConnection(false);
    // The jitter spreads the crowd that returns after a restart.
    const wait = Math.min(250 * 2 ** this.#failures++, LONGEST_WAIT_MS) * (1 - Math.random() / 2);
    this.#next(() => this.reconnect(), wait);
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

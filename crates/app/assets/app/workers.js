// The workers that run the Rust code. They keep nothing, so any may be ended and begun again.

/** A module with one vector instruction. */
const SIMD_PROBE = "AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==";
export const hasSimd = Boolean(
  globalThis.WebAssembly?.validate(Uint8Array.from(atob(SIMD_PROBE), (it) => it.charCodeAt(0))),
);

/** As `start.js` chose it. */
export const language = document.documentElement.lang;

/** A worker that has died, or could not go on. */
export class Crash extends Error {}

/** One worker, which is begun when it is first needed. */
export class Hand {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, { hear(message: any): void, fail(cause: unknown): void }>} */
  #jobs = new Map();
  #count = 0;

  /**
   * @param {object} order
   * @param {(message: any) => void} hear
   * @param {(cause: unknown) => void} fail
   * @returns {() => void} to be called once no more is wanted of it
   */
  give(order, hear, fail) {
    const id = ++this.#count;
    this.#jobs.set(id, { hear, fail });
    this.#worker ??= this.#begin();
    this.#worker.postMessage({ id, ...order });
    return () => this.#jobs.delete(id) && this.#worker?.postMessage({ id, isStop: true });
  }

  /**
   * The only way to stop a search that does not come in slices.
   * @param {unknown} cause
   */
  end(cause) {
    this.#worker?.terminate();
    this.#worker = null;
    const jobs = [...this.#jobs.values()];
    this.#jobs.clear();
    for (const { fail } of jobs) fail(cause);
  }

  #begin() {
    const script = new URL("worker.js", import.meta.url);
    const name = `${hasSimd ? "simd" : "plain"} ${language}`;
    const worker = new Worker(script, { type: "module", name });
    const crash = (/** @type {string} */ cause) =>
      worker === this.#worker && this.end(new Crash(cause));
    worker.onerror = (event) => {
      event.preventDefault();
      crash(event.message ?? "");
    };
    worker.onmessage = ({ data }) => {
      // It holds that lock for life, so this hears even of a death without a word.
      if (data.lock) navigator.locks.request(data.lock, () => crash(""));
      else if ("crash" in data) crash(data.crash);
      else this.#jobs.get(data.id)?.hear(data);
    };
    return worker;
  }
}

/** Does whatever is quick, so that a move never waits for a search. */
export const clerk = new Hand();

/** @type {Hand[]} */
const idle = [];

/** A worker for one long job. Give it back with `release`. */
export const hire = () => idle.pop() ?? new Hand();

/** @param {Hand} hand */
export const release = (hand) => (idle.length < 2 ? idle.push(hand) : hand.end(null));

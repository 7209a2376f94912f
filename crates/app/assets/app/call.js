// A request, from the page to a worker and the storage, and back.

import { t } from "../words/app.js";
import { read, write } from "./storage.js";
import { Crash, clerk, hire, language, release } from "./workers.js";

/** @import { Read } from "./storage.js" */
/** @import { Hand } from "./workers.js" */
/** @typedef {{ status: number, kind: string, text: string }} Answer */

/** The paths at which the engine searches, or much is read. */
const SLOW =
  /^\/api\/(.*\/(think|hint|reply|retry|read|game\.svg)$|(puzzles|lessons|drill|explorer|bench))/;
const ASSETS = new URL("..", import.meta.url).href.slice(0, -1);

/** Says `change` when this tab or another has stored something. */
export const changes = new EventTarget();
const tabs = new BroadcastChannel("yavali");
tabs.onmessage = () => changes.dispatchEvent(new Event("change"));

/**
 * @param {string} method
 * @param {string} address
 * @param {Read} read
 */
export function requestFor(method, address, read = {}) {
  const [, path, query] = address.match(/^([^?]*)\??(.*)$/s) ?? [];
  const seed = Math.floor(Math.random() * 2 ** 53);
  return { method, path, query, read, assets: ASSETS, language, seed };
}

/**
 * @param {Hand} hand
 * @param {object} order
 * @returns {Promise<Answer & { needs?: string[], writes: import("./storage.js").Writes }>}
 */
const ask = (hand, order) =>
  new Promise((resolve, reject) => {
    const finish = hand.give(order, ({ outcome }) => resolve(outcome) ?? finish(), reject);
  });

/**
 * @param {Hand} hand
 * @param {Parameters<typeof call>} call
 */
async function settle(hand, ...[method, path, body, signal]) {
  /** @type {string[]} */
  const prefixes = [];
  for (;;) {
    const seen = prefixes.length > 0 ? await read(prefixes) : {};
    signal?.throwIfAborted();
    const outcome = await ask(hand, { request: requestFor(method, path, seen), body });
    if (outcome.needs) prefixes.push(...outcome.needs);
    else if (Object.keys(outcome.writes).length === 0) return outcome;
    else if (await write(outcome.writes, seen)) {
      tabs.postMessage(null);
      changes.dispatchEvent(new Event("change"));
      return outcome;
    }
  }
}

/**
 * A request whose worker crashes is tried once more, on a new one.
 * @param {string} method
 * @param {string} path
 * @param {ArrayBuffer} [body]
 * @param {AbortSignal | null} [signal]
 * @returns {Promise<Answer>}
 */
export async function call(method, path, body, signal) {
  const hand = SLOW.test(path.split("?")[0]) ? hire() : clerk;
  const stop = () => hand.end(signal?.reason);
  if (hand !== clerk) signal?.addEventListener("abort", stop);
  const attempt = () => settle(hand, method, path, body, signal);
  try {
    return await attempt().catch((cause) =>
      cause instanceof Crash ? attempt() : Promise.reject(cause),
    );
  } catch (cause) {
    if (!(cause instanceof Crash)) throw cause;
    const message = globalThis.WebAssembly ? t("app-crashed") : t("app-no-webassembly");
    console.error(cause);
    if (!path.startsWith("/api/")) throw new Error(message);
    return {
      status: 500,
      kind: "application/json",
      text: JSON.stringify({ error: "crashed", message }),
    };
  } finally {
    signal?.removeEventListener("abort", stop);
    if (hand !== clerk) release(hand);
  }
}

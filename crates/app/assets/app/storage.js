// What the app keeps: text under keys, in IndexedDB. What that will not take stays with the tab.

/** @typedef {Record<string, Record<string, string>>} Read by prefix, the entries that begin with it */
/** @typedef {Record<string, string | null>} Writes */

const STORE = "shelf";
const SPARE = "yavali ";

/** A window's name follows its tab from page to page, and no setting refuses it. @type {Writes} */
const unsaved = window.name.startsWith(SPARE) ? JSON.parse(window.name.slice(SPARE.length)) : {};

let tell = () => {};
/** Resolves once something could not be stored. @type {Promise<void>} */
export const storageTrouble = new Promise((resolve) => {
  tell = resolve;
});
if (Object.keys(unsaved).length > 0) tell();

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  if (!opened) {
    const request = indexedDB.open("yavali");
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    opened = done(request);
  }
  return (await opened).transaction(STORE, mode).objectStore(STORE);
}

/**
 * @param {IDBObjectStore | null} store
 * @param {string[]} prefixes
 * @returns {Promise<Read>}
 */
async function gather(store, prefixes) {
  const entries = async (/** @type {string} */ prefix) => {
    const range = () => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, values] = store
      ? await Promise.all([done(store.getAllKeys(range())), done(store.getAll(range()))])
      : [[], []];
    const stored = Object.fromEntries(keys.map((key, index) => [key, values[index]]));
    const all = Object.entries({ ...stored, ...unsaved });
    return [
      prefix,
      Object.fromEntries(all.filter(([key, it]) => it !== null && key.startsWith(prefix))),
    ];
  };
  return Object.fromEntries(await Promise.all(prefixes.map(entries)));
}

/** @param {string[]} prefixes */
export const read = async (prefixes) => gather(await begin("readonly").catch(() => null), prefixes);

/**
 * Writes, unless another tab or request has changed what the writes were worked out from.
 * @param {Writes} writes
 * @param {Read} seen
 * @returns {Promise<boolean>} whether it did
 */
export async function write(writes, seen) {
  const store = await begin("readwrite").catch(() => null);
  if (JSON.stringify(await gather(store, Object.keys(seen))) !== JSON.stringify(seen)) return false;
  // What was left over is tried again, since there may be room by now.
  const all = Object.assign(unsaved, writes);
  const tried = { ...all };
  try {
    await commit(store, tried);
    for (const [key, value] of Object.entries(tried))
      if (unsaved[key] === value) delete unsaved[key];
  } catch {
    tell();
  }
  window.name = Object.keys(unsaved).length > 0 ? SPARE + JSON.stringify(unsaved) : "";
  return true;
}

/**
 * @param {IDBObjectStore | null} store
 * @param {Writes} writes
 */
const commit = (store, writes) =>
  new Promise((resolve, reject) => {
    if (!store) return reject();
    store.transaction.oncomplete = resolve;
    store.transaction.onabort = reject;
    for (const [key, value] of Object.entries(writes))
      value === null ? store.delete(key) : store.put(value, key);
  });

/**
 * What a person chose on this device; anything else is empty until it is set. `early.js` reads
 * `theme` before the first paint.
 * @type {Record<string, string>}
 */
const DEFAULTS = { theme: "system", sound: "on", level: "1" };

/** @type {Record<string, string>} Serves while the browser forbids storage. */
const unsaved = {};

/** @param {string} name */
export function preference(name) {
  try {
    return unsaved[name] ?? localStorage.getItem(name) ?? DEFAULTS[name] ?? "";
  } catch {
    return DEFAULTS[name] ?? "";
  }
}

/**
 * Saves a choice and tells the page, by a `preference` event on the window.
 * @param {string} name
 * @param {string} value
 */
export function prefer(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {
    unsaved[name] = value;
  }
  dispatchEvent(new Event("preference"));
}

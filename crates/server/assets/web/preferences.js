/** What a person chose on this device. `early.js` reads `theme` before the first paint. */
const DEFAULTS = { theme: "system", sound: "on", metal: "gold", aid: "off", level: "1" };

/** @typedef {keyof typeof DEFAULTS} Preference */

/** @type {Partial<typeof DEFAULTS>} Serves while the browser forbids storage. */
const unsaved = {};

/** @param {Preference} name */
export function preference(name) {
  try {
    return unsaved[name] ?? localStorage.getItem(name) ?? DEFAULTS[name];
  } catch {
    return DEFAULTS[name];
  }
}

/**
 * Saves a choice and tells the page, by a `preference` event on the window.
 * @param {Preference} name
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

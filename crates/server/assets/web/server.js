// The one way out of a page. Whatever serves the pages in the site's stead replaces this file.

/**
 * @param {string} path
 * @param {RequestInit} options
 */
export const send = (path, options) => fetch(path, options);

/**
 * As much of a WebSocket as pages use.
 * @typedef {Pick<WebSocket, "readyState" | "onopen" | "onclose" | "send" | "close">
 *   & { onmessage: ((event: MessageEvent) => unknown) | null }} Socket
 */

/** @type {(path: string) => Socket} */
export const openSocket = (path) => new WebSocket(location.origin.replace(/^http/, "ws") + path);

/**
 * Where the browser finds what the site has at a path, which may have a query. The `href` of a link
 * needs no such care.
 * @param {string} path
 */
export const address = (path) => path;

/**
 * The site's path for this page, or for where a link leads.
 * @param {{ pathname: string, search: string }} place
 */
export const pathOf = (place = location) => place.pathname;

// The one way out of a page. Whatever serves the pages in the site's stead replaces this file.

/**
 * @param {string} path
 * @param {RequestInit} options
 */
export const send = (path, options) => fetch(path, options);

/** @param {string} path */
export const openSocket = (path) => new WebSocket(location.origin.replace(/^http/, "ws") + path);

/**
 * What a link or a picture points to, for a file that the server makes.
 * @param {string} path
 */
export const fileAddress = (path) => path;

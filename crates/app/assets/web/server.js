// The app's way out of a page, in place of the site's: to workers, and the browser's storage.

import { call } from "../app/call.js";
import { follow } from "../app/sockets.js";

/**
 * @param {string} path
 * @param {RequestInit} options
 */
export async function send(path, { method = "GET", body, signal }) {
  const sent = await new Response(body).arrayBuffer();
  const { status, kind, text } = await call(method, path, sent, signal);
  return new Response(text, { status, headers: { "content-type": kind } });
}

/** @param {string} path */
export const openSocket = (path) => follow(path);

/**
 * A static host has one page, so the site's path goes in its query.
 * @param {string} path
 */
export function address(path) {
  const [, page, query, anchor = ""] = path.match(/^([^?#]*)\??([^#]*)(#.*)?$/) ?? [];
  const search = [page !== "/" && `page=${page}`, query].filter(Boolean).join("&");
  return `index.html${search && "?"}${search}${anchor}`;
}

/**
 * The query of a site's link to a position opens here as it is.
 * @param {{ search: string }} place
 */
export function pathOf({ search } = location) {
  const asked = new URLSearchParams(search);
  const namesLine = ["variant", "moves", "position"].some((name) => asked.has(name));
  return asked.get("page") ?? (namesLine ? "/analysis" : "/");
}

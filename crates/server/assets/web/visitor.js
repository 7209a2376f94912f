import { request } from "./api.js";
import { Live } from "./live.js";

/** @import { Listing } from "../tables/types.js" */

/** @typedef {{ tables: Listing[], challenges: Listing[] }} OwnTables */

/**
 * Who is looking at the page, if the site knows them. `visitorKnown` says when this is final.
 * @type {{ name: string, guest: boolean } | null}
 */
export let visitor = null;

/** @type {OwnTables | null} */
let latest = null;
/** @type {((own: OwnTables) => void)[]} */
const watchers = [];

/** @param {OwnTables} own */
function publish(own) {
  latest = own;
  for (const watcher of watchers) watcher(own);
}

/** Asks who the visitor is, unless that is known, and follows their tables from then on. */
export async function noticeVisitor() {
  if (visitor) return;
  const found = await request("GET", "/visitor").catch(() => null);
  if (visitor) return;
  visitor = found;
  const [, table] = location.pathname.match(/^\/t\/(\w+)$/) ?? [];
  if (visitor) new Live(`/api/me/live${table ? `?beside=${table}` : ""}`, publish);
  else publish({ tables: [], challenges: [] });
}

export const visitorKnown = noticeVisitor();

/**
 * Calls back with the visitor's tables and challenges, now and on every change.
 * @param {(own: OwnTables) => void} watcher
 */
export function watchOwnTables(watcher) {
  watchers.push(watcher);
  if (latest) watcher(latest);
}

import { request } from "./api.js";
import { Live } from "./live.js";
import { pathOf } from "./server.js";

/** @import { Listing } from "../tables/types.js" */

/** @typedef {{ tables: Listing[], challenges: Listing[] }} OwnTables */

/**
 * Who is looking at the page, if the site knows them. `visitorKnown` says when it was first asked,
 * and a `visitor` event on the window that they are someone else now.
 * @type {{ name: string, guest: boolean } | null}
 */
export let visitor = null;

let hasAsked = false;
/** @type {Live<OwnTables> | null} */
let live = null;
/** @type {OwnTables | null} */
let latest = null;
/** @type {((own: OwnTables) => void)[]} */
const watchers = [];

/** @param {OwnTables} own */
function publish(own) {
  latest = own;
  for (const watcher of watchers) watcher(own);
}

/** Asks who the visitor is, and follows their tables from then on. */
export async function noticeVisitor() {
  const found = await request("GET", "/visitor").catch(() => visitor);
  const hasChanged = hasAsked && JSON.stringify(found) !== JSON.stringify(visitor);
  if (hasAsked && !hasChanged) return;
  [visitor, hasAsked] = [found, true];
  live?.close();
  const [, table] = pathOf().match(/^\/t\/(\w+)$/) ?? [];
  const path = `/api/me/live${table ? `?beside=${table}` : ""}`;
  // The server hangs up on someone who is signed out.
  live = visitor && new Live(path, publish, (connected) => connected || noticeVisitor());
  if (!visitor) publish({ tables: [], challenges: [] });
  if (hasChanged) dispatchEvent(new Event("visitor"));
}

export const visitorKnown = noticeVisitor();
// Another tab may have signed in or up.
document.addEventListener("visibilitychange", () => document.hidden || noticeVisitor());

/**
 * Calls back with the visitor's tables and challenges, now and on every change.
 * @param {(own: OwnTables) => void} watcher
 */
export function watchOwnTables(watcher) {
  watchers.push(watcher);
  if (latest) watcher(latest);
}

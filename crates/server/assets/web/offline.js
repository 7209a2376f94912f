// On a site that offers the app: keeps it at hand, and points to it when the network is gone.

import { find } from "./dom.js";

/** Its files wait until the page has had the line to itself. */
const FETCH_AFTER_MS = 2000;

const link = find("#to-app", HTMLElement);
const show = () => {
  link.hidden = navigator.onLine;
};
for (const change of ["online", "offline"]) addEventListener(change, show);
show();

// The site does without, where a browser refuses.
const keep = () =>
  navigator.serviceWorker?.register("/app/keeper.js", { scope: "/" }).catch(() => {});
setTimeout(keep, FETCH_AFTER_MS);

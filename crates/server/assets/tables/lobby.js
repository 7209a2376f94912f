import { find } from "../web/dom.js";
import { Live } from "../web/live.js";
import { showListings } from "./listing.js";

/** @import { Listing } from "./types.js" */

new Live(
  "/api/lobby/live",
  (/** @type {{ open: Listing[], playing: Listing[] }} */ { open, playing }) => {
    showListings(find("#open-tables", HTMLElement), open);
    showListings(find("#running-tables", HTMLElement), playing);
  },
  (connected) => {
    find("#offline", HTMLElement).hidden = connected;
  },
);

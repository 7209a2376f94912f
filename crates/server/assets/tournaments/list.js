import { el, find } from "../web/dom.js";
import { listing } from "./listing.js";

/** @import { Schemas } from "./types.js" */

const page = find("#tournaments", HTMLElement);
/** @type {Schemas["Tournaments"]} */
const { own, open, running, over } = JSON.parse(page.dataset.lists ?? "");
const lists = { Yours: own, "Open for entries": open, "In play": running, Finished: over };

for (const [heading, all] of Object.entries(lists)) {
  const shown = all.filter(({ id }) => all === own || own.every((it) => it.id !== id));
  if (shown.length === 0) continue;
  const list = el("ul", { class: "listings" }, ...shown.map(listing));
  page.append(el("section", { class: "stack" }, el("h2", {}, heading), list));
}
if (!page.querySelector("section"))
  page.append(
    el("p", { class: "empty" }, "There is no tournament yet. Anyone with an account can make one."),
  );

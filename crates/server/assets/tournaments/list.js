import { el, find } from "../web/dom.js";
import { t } from "../words/tournament.js";
import { listing } from "./listing.js";

/** @import { Schemas } from "./types.js" */

const page = find("#tournaments", HTMLElement);
/** @type {Schemas["Tournaments"]} */
const { own, open, running, over } = JSON.parse(page.dataset.lists ?? "");
const lists = { own, open, running, over };

for (const [kind, all] of Object.entries(lists)) {
  const shown = all.filter(({ id }) => all === own || own.every((it) => it.id !== id));
  if (shown.length === 0) continue;
  const list = el("ul", { class: "listings" }, ...shown.map(listing));
  page.append(el("section", { class: "stack" }, el("h2", {}, t(`tournament-list-${kind}`)), list));
}
if (!page.querySelector("section")) page.append(el("p", { class: "empty" }, t("tournament-none")));

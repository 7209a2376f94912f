import { el, find } from "../web/dom.js";
import { counted } from "../web/words.js";
import { dateAndTime, describe } from "./words.js";

/** @import { Schemas, TournamentListing } from "./types.js" */

/** @param {TournamentListing} tournament */
function state({ status, round, rounds, starts }) {
  if (status === "open") return starts ? dateAndTime(starts) : "Open";
  return status === "running" ? `Round ${round} of ${rounds}` : "Finished";
}

/** @param {TournamentListing} tournament */
function listing(tournament) {
  const about = `${describe(tournament)} · ${counted(tournament.players, "player")}`;
  const link = el(
    "a",
    { href: `/tournaments/${tournament.id}` },
    el("span"),
    el("span", {}, el("b", {}, tournament.name), el("small", {}, about)),
    el("span", { class: tournament.status === "over" ? "state" : "state up" }, state(tournament)),
  );
  return el("li", {}, link);
}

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

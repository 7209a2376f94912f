import { el } from "../web/dom.js";
import { counted } from "../web/words.js";
import { dateAndTime, describe } from "./words.js";

/** @import { TournamentListing } from "./types.js" */

/** @param {TournamentListing} tournament */
function state({ status, round, rounds, starts, league }) {
  if (status === "open") return starts ? dateAndTime(starts) : "Open";
  if (status !== "running") return "Finished";
  return league ? "In play" : `Round ${round} of ${rounds}`;
}

/** @param {TournamentListing} tournament */
export function listing(tournament) {
  const about = `${describe(tournament)} · ${counted(tournament.players, "player")}`;
  const link = el(
    "a",
    { href: `/tournaments/${tournament.id}`, class: "plain" },
    el("span", {}, el("b", {}, tournament.name), el("small", {}, about)),
    el("span", { class: tournament.status === "over" ? "state" : "state up" }, state(tournament)),
  );
  return el("li", {}, link);
}

import { el } from "../web/dom.js";
import { dayAndTime } from "../web/words.js";
import { t } from "../words/tournament.js";
import { describe } from "./words.js";

/** @import { TournamentListing } from "./types.js" */

/** @param {TournamentListing} tournament */
function state({ status, round, rounds, starts, league }) {
  if (status === "open") return starts ? dayAndTime(starts) : t("tournament-is-open");
  if (status !== "running") return t("tournament-is-over");
  return league ? t("tournament-is-running") : t("tournament-round-of", { round, rounds });
}

/** @param {TournamentListing} tournament */
export function listing(tournament) {
  const about = `${describe(tournament)} · ${t("tournament-player-count", { count: tournament.players })}`;
  const link = el(
    "a",
    { href: `/tournaments/${tournament.id}`, class: "plain" },
    el("span", {}, el("b", {}, tournament.name), el("small", {}, about)),
    el("span", { class: tournament.status === "over" ? "state" : "state up" }, state(tournament)),
  );
  return el("li", {}, link);
}

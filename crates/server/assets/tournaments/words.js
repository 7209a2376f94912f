import { gameOf } from "../games/described.js";
import { describeTerms } from "../tables/describe.js";
import { el } from "../web/dom.js";
import { counted } from "../web/words.js";

/** @import { Game, Standing, TournamentListing } from "./types.js" */

const FORMATS = {
  "round-robin": "Round robin",
  "double-round-robin": "Double round robin",
  swiss: "Swiss",
};

/** Each tie-break's short name, full name and meaning. */
export const TIE_BREAKS = {
  "head-to-head": ["H2H", "head to head", "results against those level on points"],
  buchholz: ["Bh", "Buchholz", "the opponents’ points"],
  "sonneborn-berger": ["SB", "Sonneborn–Berger", "the points of those beaten, and half for a draw"],
  wins: ["Wins", "wins", "games played and won"],
};

/** @param {TournamentListing} tournament */
export const describe = (tournament) =>
  [
    FORMATS[tournament.format] + (tournament.league ? " league" : ""),
    gameOf(tournament.variant).name,
    describeTerms(tournament),
  ].join(" · ");

/** @param {number} points a multiple of a quarter */
export function score(points) {
  const fraction = ["", "¼", "½", "¾"][(points % 1) * 4];
  return points < 1 && fraction ? fraction : `${Math.floor(points)}${fraction}`;
}

/**
 * What a seat got from a game. As in chess, a forfeit is − and a point by forfeit is +.
 * @param {Game} game
 * @param {number} index of the seat
 */
export function result({ points, forfeited }, index) {
  if (!points) return "";
  if (forfeited.length === 0) return score(points[index]);
  return forfeited.includes(index + 1) ? "−" : "+";
}

/** @param {string[]} names */
export const together = (names) => new Intl.ListFormat("en-GB").format(names);

/** @param {number} moment in Unix milliseconds */
export const dateAndTime = (moment) =>
  new Date(moment).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** @param {number} milliseconds */
export function countdown(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  if (seconds >= 5400) return counted(Math.round(seconds / 3600), "hour");
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * A player's name, which leads to their profile if they have an account.
 * @param {Standing} player
 */
export const profileLink = ({ name, rating }) =>
  rating == null
    ? el("span", { class: "name" }, name)
    : el("a", { class: "name", href: `/players/${encodeURIComponent(name)}` }, name);

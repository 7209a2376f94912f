import { gameOf } from "../games/described.js";
import { describeTerms } from "../tables/describe.js";
import { el } from "../web/dom.js";
import { listed, playerName } from "../web/words.js";
import { t } from "../words/tournament.js";

/** @import { Game, Standing, TournamentListing } from "./types.js" */

/**
 * A tie-break's short name, its full name, and that with its meaning.
 * @param {string} id
 */
export const tieBreak = (id) => ({
  short: t(`tournament-tie-short-${id}`),
  name: t(`tournament-tie-name-${id}`),
  meaning: t(`tournament-tie-about-${id}`),
});

/** @param {TournamentListing} tournament */
export const describe = (tournament) =>
  [
    t(
      tournament.league
        ? `tournament-league-${tournament.format}`
        : `tournament-format-${tournament.format}`,
    ),
    gameOf(tournament.variant).name,
    describeTerms(tournament),
    ...(tournament.openings ? [t("tournament-openings")] : []),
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

/** @param {{ name: string }[]} players */
export const together = (players) => listed(players.map(({ name }) => playerName(name)));

/** @param {number} milliseconds */
export function countdown(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  if (seconds >= 5400) return t("tournament-hours", { count: Math.round(seconds / 3600) });
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * A player's name, which leads to their profile if they have an account.
 * @param {Standing} player
 */
export const profileLink = ({ name, rating }) =>
  rating == null
    ? el("span", { class: "name" }, playerName(name))
    : el("a", { class: "name", href: `/players/${encodeURIComponent(name)}` }, name);

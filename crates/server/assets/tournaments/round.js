import { gameOf } from "../games/described.js";
import { button, el, picture } from "../web/dom.js";
import { playerName } from "../web/words.js";
import { t } from "../words/tournament.js";
import { result, together } from "./words.js";

/** @import { Child } from "../web/dom.js" */
/** @import { Game, Tournament } from "./types.js" */

/** All of one player's. The cross table leads to the rest. */
const LEAGUE_GAMES_SHOWN = 64;

/**
 * @param {Tournament} tournament
 * @param {Game} game
 */
function line({ standings, you, variant }, game) {
  const { sides } = gameOf(variant);
  const seats = game.players.map((player, index) =>
    el(
      "span",
      { class: "seat" },
      picture(`piece-${sides[index].look}`),
      el("span", { class: "name" }, playerName(standings[player].name)),
      el("b", {}, result(game, index)),
    ),
  );
  const isOwn = game.players.some((it) => it === you);
  const state = game.points
    ? game.forfeited.length > 0 && el("small", {}, t("tournament-forfeit"))
    : game.table &&
      el("span", { class: "badge" }, isOwn ? t("tournament-play") : t("tournament-watch"));
  const parts = [el("span", {}, ...seats), state];
  const body = game.table
    ? el("a", { href: `/t/${game.table}` }, ...parts)
    : el("div", {}, ...parts);
  return el("li", { class: isOwn && "own" }, body);
}

/**
 * A league has no round to be in: this is all the viewer's games, or else those in play.
 * @param {Tournament} tournament
 * @returns {Child[]}
 */
export function leagueGames(tournament) {
  const { pairings, you } = tournament;
  const all = pairings.flatMap(({ games }) => games);
  const shown = all.filter((game) => (you == null ? !game.points : game.players.includes(you)));
  if (shown.length === 0) return [];
  return [
    el("h2", {}, you == null ? t("tournament-in-play") : t("tournament-your-games")),
    el(
      "ul",
      { class: "sheet games" },
      ...shown.slice(0, LEAGUE_GAMES_SHOWN).map((game) => line(tournament, game)),
    ),
  ];
}

/**
 * One round's games, with buttons to the others.
 * @param {Tournament} tournament
 * @param {number} number of the round, from 1
 * @param {(number: number) => void} show
 * @returns {Child[]}
 */
export function round(tournament, number, show) {
  const { pairings, standings } = tournament;
  const { games, byes, opening } = pairings[number - 1];
  /** @type {(icon: string, label: string, to: number) => HTMLElement} */
  const step = (icon, label, to) =>
    button(picture(`icon-${icon}`), () => show(to), {
      class: "quiet",
      "aria-label": label,
      disabled: !pairings[to - 1],
    });
  return [
    el(
      "div",
      { class: "row apart heading" },
      el("h2", {}, t("tournament-round", { round: number })),
      el(
        "div",
        {},
        step("back", t("tournament-earlier"), number - 1),
        step("forward", t("tournament-later"), number + 1),
      ),
    ),
    el("ul", { class: "sheet games" }, ...games.map((game) => line(tournament, game))),
    opening.length > 0 &&
      el("p", { class: "muted small" }, t("tournament-opening", { moves: opening.join(" ") })),
    byes.length > 0 &&
      el(
        "p",
        { class: "muted small" },
        t("tournament-byes", { names: together(byes.map((it) => standings[it])) }),
      ),
  ];
}

import { el } from "../web/dom.js";
import { playerName, series } from "../web/words.js";
import { t } from "../words/tournament.js";
import { result, score, together } from "./words.js";

/** @import { Child } from "../web/dom.js" */
/** @import { Game, Tournament } from "./types.js" */

/**
 * A player's result in a game, leading to its table.
 * @param {Tournament} tournament
 * @param {Game} game
 * @param {number} player
 * @param {boolean} namesOpponents
 */
function entry({ standings }, game, player, namesOpponents) {
  const others = game.players.filter((it) => it !== player);
  const got = result(game, game.players.indexOf(player)) || "…";
  const names = together(others.map((it) => standings[it]));
  const title = t("tournament-against", { name: playerName(standings[player].name), names });
  const parts = [
    got,
    namesOpponents &&
      el("small", {}, t("tournament-versus", { numbers: series(others.map((it) => `${it + 1}`)) })),
  ];
  return game.table
    ? el("a", { href: `/t/${game.table}`, title }, ...parts)
    : el("span", { title }, ...parts);
}

/**
 * Every result at a glance: by opponent for a round robin of pairs, and otherwise by round.
 * @param {Tournament} tournament
 * @returns {Child[]}
 */
export function crossTable(tournament) {
  const { standings, format, you } = tournament;
  const rounds = tournament.pairings.slice(0, tournament.round);
  const byRound = format === "swiss" || rounds[0].games[0].players.length > 2;

  const rows = standings.map(({ name, points }, player) => {
    const games = rounds.map((round) => round.games.find((it) => it.players.includes(player)));
    /** @type {(game: Game | undefined, index: number) => HTMLElement} */
    const inRound = (game, index) =>
      el(
        "td",
        {},
        game && entry(tournament, game, player, true),
        rounds[index].byes.includes(player) &&
          el("span", {}, format === "swiss" && "1", el("small", {}, t("tournament-bye"))),
      );
    /** @type {(_: unknown, other: number) => HTMLElement} */
    const against = (_, other) =>
      other === player
        ? el("td", { class: "self" })
        : el(
            "td",
            {},
            ...games.map(
              (game) => game?.players.includes(other) && entry(tournament, game, player, false),
            ),
          );
    return el(
      "tr",
      { class: player === you && "own" },
      el(
        "th",
        { scope: "row" },
        el("span", { class: "place" }, `${player + 1} `),
        playerName(name),
      ),
      ...(byRound ? games.map(inRound) : standings.map(against)),
      el("td", { class: "points" }, score(points)),
    );
  });
  const numbers = byRound
    ? rounds.map((_, it) => t("tournament-round-short", { round: it + 1 }))
    : standings.map((_, it) => `${it + 1}`);
  const head = [t("tournament-player"), ...numbers, t("tournament-points-short")].map((name) =>
    el("th", { scope: "col" }, name),
  );
  const hasForfeits = rounds.some(({ games }) => games.some((game) => game.forfeited.length > 0));
  return [
    el("h2", {}, t("tournament-cross")),
    el(
      "div",
      { class: "sheet cross", tabindex: 0, role: "group", "aria-label": t("tournament-cross") },
      el("table", {}, el("thead", {}, el("tr", {}, ...head)), el("tbody", {}, ...rows)),
    ),
    hasForfeits && el("p", { class: "muted small" }, t("tournament-forfeits")),
  ];
}

import { el, fill, find } from "../web/dom.js";
import { playSound } from "../web/sound.js";
import { t } from "../words/tournament.js";
import { Feed, ownGames } from "./feed.js";
import { countdown } from "./words.js";

/** @import { Table } from "../tables/types.js" */

/**
 * Ties a table's page to its tournament: it names the round, leads back to the standings when the
 * viewer is not playing, and goes on to their next game.
 * @param {Table} table
 * @param {HTMLElement} terms
 * @param {HTMLElement} status
 */
export function accompany({ id, event, you, scene, start }, terms, status) {
  const href = `/tournaments/${event}`;
  const name = el("a", { href }, t("tournament-title"));
  const back = el("a", { href, class: "button primary", hidden: true });
  terms.prepend(name, " · ");
  find(".answers", HTMLElement, status).append(back);
  if (you.length > 0 && scene.ply === (start?.moves.length ?? 0)) playSound("notice");

  let nextRound = 0;
  const feed = new Feed(String(event), (tournament) => {
    const round = tournament.pairings.findIndex(({ games }) => games.some((it) => it.table === id));
    fill(
      name,
      tournament.league
        ? tournament.name
        : t("tournament-name-round", { name: tournament.name, round: round + 1 }),
    );
    back.hidden = ownGames(tournament).some((game) => game.table === id);
    nextRound = tournament.round + 1;
    label();
  });
  function label() {
    const wait = feed.untilNextRound;
    back.textContent =
      wait === null
        ? t("tournament-standings")
        : t("tournament-round-in", { round: nextRound, time: countdown(wait) });
  }
  setInterval(label, 500);
}

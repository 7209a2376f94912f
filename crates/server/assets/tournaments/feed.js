import { request, requestAsPlayer } from "../web/api.js";
import { Live } from "../web/live.js";
import { toastError } from "../web/toast.js";
import { noticeVisitor, visitor, watchOwnTables } from "../web/visitor.js";

/** @import { Tournament } from "./types.js" */

/** Holds the table that this tab was last taken to. */
const CALLED = "tournament-table";

/**
 * The viewer's games that are being played: one at most, except in a league.
 * @param {Tournament} tournament
 */
export const ownGames = ({ pairings, round, you }) =>
  pairings
    .slice(0, round)
    .flatMap(({ games }) => games)
    .filter((game) => !game.points && game.players.some((it) => it === you));

/** @param {Tournament} tournament */
export const ownGame = (tournament) => ownGames(tournament).at(0);

/**
 * Notes the tournament in which the viewer has live games to come. `web/header.js` follows it
 * from the tab's other pages.
 * @param {Tournament} tournament
 */
function remember(tournament) {
  const { id, you, clock, status, round, rounds } = tournament;
  const hasGamesToCome = status === "open" || (status === "running" && round < rounds);
  if (you != null && !clock.days && (hasGamesToCome || ownGame(tournament)))
    sessionStorage.tournament = id;
  else if (sessionStorage.tournament === id) sessionStorage.removeItem("tournament");
}

/** Keeps a tournament up to date, and takes a player to each of their games as it starts. */
export class Feed {
  /** @type {Tournament | null} */
  #tournament = null;
  #receivedAt = 0;
  /** @type {string[]} */
  #ownTables = [];
  #path;
  #onChange;
  #live;

  /**
   * @param {string} id
   * @param {(tournament: Tournament) => void} onChange
   * @param {(connected: boolean) => void} [onConnection]
   */
  constructor(id, onChange, onConnection) {
    this.#path = `/api/tournaments/${id}`;
    this.#onChange = onChange;
    this.#live = new Live(`${this.#path}/live`, (it) => this.receive(it), onConnection);
    watchOwnTables(({ tables }) => {
      this.#ownTables = tables.map((table) => table.id);
      this.#callToTable();
    });
  }

  /** Milliseconds until the next round, if it is between rounds. */
  get untilNextRound() {
    const wait = this.#tournament?.next_round_in;
    return wait == null ? null : wait - (Date.now() - this.#receivedAt);
  }

  /** @param {Tournament} tournament */
  receive(tournament) {
    if (this.#tournament && tournament.version < this.#tournament.version) return;
    [this.#tournament, this.#receivedAt] = [tournament, Date.now()];
    this.#onChange(tournament);
    remember(tournament);
    this.#callToTable();
  }

  /**
   * @param {"join" | "withdraw" | "readmit" | "start" | "end"} action
   * @param {object} [body]
   */
  async ask(action, body) {
    try {
      const send = action === "join" ? requestAsPlayer : request;
      this.receive(await send("POST", `${this.#path}/${action}`, body));
      if (visitor) return;
      // The socket was opened by a nobody, who is a guest now.
      this.#live.reconnect();
      noticeVisitor();
    } catch (error) {
      toastError(error);
    }
  }

  /** Once a game, so that a player can still look at the standings in mid-game. */
  #callToTable() {
    const table =
      this.#tournament && !this.#tournament.clock.days && ownGame(this.#tournament)?.table;
    // A table is named a moment before it exists; it does once it is among one's own.
    if (!table || !this.#ownTables.includes(table) || sessionStorage[CALLED] === table) return;
    sessionStorage[CALLED] = table;
    if (location.pathname !== `/t/${table}`) location.assign(`/t/${table}`);
  }
}

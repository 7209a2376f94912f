import { el, fill, picture, set } from "../web/dom.js";
import { visitorKnown } from "../web/visitor.js";
import { playerName } from "../web/words.js";
import { t } from "../words/tournament.js";
import { crossTable } from "./cross-table.js";
import { Desk } from "./desk.js";
import { Feed } from "./feed.js";
import { leagueGames, round } from "./round.js";
import { standings } from "./standings.js";
import { describe } from "./words.js";

/** @import { Child } from "../web/dom.js" */
/** @import { Tournament } from "./types.js" */

/**
 * Fills a section anew, keeping its place for whoever has scrolled or tabbed into it.
 * @param {HTMLElement} section
 * @param {Child[]} children
 */
function redraw(section, children) {
  const stops = () => [...section.querySelectorAll("a, button, [tabindex]")];
  const focused = stops().findIndex((it) => it.matches(":focus"));
  const scrolled = section.querySelector(".sheet")?.scrollLeft;
  fill(section, ...children).hidden = children.length === 0;
  section.querySelector(".sheet")?.scrollTo({ left: scrolled });
  /** @type {HTMLElement | undefined} */ (stops()[focused])?.focus({ preventScroll: true });
}

/** `<tournament-page data-tournament=…>`: a tournament's whole page. */
class TournamentPage extends HTMLElement {
  /** @type {Tournament} */
  #tournament = JSON.parse(this.dataset.tournament ?? "");
  /** The round being looked at, if it is not the current one. @type {number | null} */
  #viewing = null;
  #drawn = "";

  #offline = el("p", { class: "notice", role: "status", hidden: true }, t("tournament-offline"));
  #feed = new Feed(
    this.#tournament.id,
    (tournament) => {
      this.#tournament = tournament;
      this.#render();
    },
    (connected) => set(this.#offline, { hidden: connected }),
  );
  #desk = new Desk(this.#feed);
  #standings = el("section", { class: "stack standings", "aria-label": t("tournament-standings") });
  #round = el("section", { class: "stack", "aria-label": t("tournament-games") });
  #crossTable = el("section", { class: "stack" });
  #downloads = el("div", { class: "row" });

  async connectedCallback() {
    // Which buttons there are depends on who is looking.
    await visitorKnown;
    const tournament = this.#tournament;
    /** @type {(file: string, label: string) => HTMLElement} */
    const download = (file, label) =>
      el(
        "a",
        { class: "button", href: `/api/tournaments/${tournament.id}/${file}`, download: true },
        picture("icon-download"),
        label,
      );
    fill(
      this.#downloads,
      download("games", t("tournament-all-games")),
      download("standings.csv", t("tournament-csv")),
    );
    const about = `${describe(tournament)} · ${t("tournament-organised", { name: playerName(tournament.organiser) })}`;
    fill(
      set(this, { "data-tournament": null }),
      el("header", {}, el("h1", {}, tournament.name), el("p", { class: "muted" }, about)),
      this.#offline,
      this.#desk.element,
      el("div", { class: "boards" }, this.#standings, this.#round),
      this.#crossTable,
      this.#downloads,
    );
    this.#feed.receive(tournament);
  }

  #render() {
    const tournament = this.#tournament;
    this.#desk.update(tournament);
    // Drawing the same again would take a button from under the pointer.
    const state = JSON.stringify([{ ...tournament, next_round_in: null }, this.#viewing]);
    if (state === this.#drawn) return;
    this.#drawn = state;

    const hasBegun = tournament.round > 0;
    const shown = Math.min(this.#viewing ?? tournament.round, tournament.pairings.length);
    const show = (/** @type {number} */ number) => {
      this.#viewing = number === tournament.round ? null : number;
      this.#render();
    };
    redraw(this.#standings, standings(tournament, this.#feed));
    const games = () =>
      tournament.league ? leagueGames(tournament) : round(tournament, shown, show);
    redraw(this.#round, hasBegun ? games() : []);
    redraw(this.#crossTable, hasBegun ? crossTable(tournament) : []);
    this.#downloads.hidden = !hasBegun;
  }
}

customElements.define("tournament-page", TournamentPage);

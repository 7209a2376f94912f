import { part, pointer } from "../study/parts.js";
import { explain, request } from "../web/api.js";
import { button, el, fill, set } from "../web/dom.js";
import { day, listed, number, percent, playerName } from "../web/words.js";
import { t } from "../words/explorer.js";

/** @import { Overlay } from "../board/types.js" */
/** @import { Schemas } from "../study/types.js" */
/** @typedef {Schemas["Continuation"]} Continuation */

/** Stepping quickly through a game asks only about where it stops. */
const PAUSE_MS = 120;
const ROWS_AT_FIRST = 10;

/** @param {Continuation} move */
function verdict({ proven, within, win_chance: chance }) {
  if (!proven) return percent(Math.min(Math.max(chance, 0.01), 0.99));
  if (proven === "draw") return t("explorer-draws");
  return t(proven === "win" ? "explorer-wins" : "explorer-loses", { moves: within ?? 0 });
}

/** @param {Continuation} move */
function results({ games, won, lost }) {
  if (games === 0) return false;
  const shares = { won, drawn: games - won - lost, lost };
  const label = t("explorer-results", shares);
  const bar = el("span", { class: "results", role: "img", "aria-label": label, title: label });
  for (const [name, count] of Object.entries(shares)) {
    const share = el("span", { class: name }, count / games >= 0.25 && percent(count / games));
    share.style.flexGrow = String(count);
    bar.append(share);
  }
  return el("span", { class: "games" }, number(games), bar);
}

/** @param {Schemas["Listing"]} game */
function example({ id, seats, ranks, ended }) {
  const names = seats.map(({ name }) => playerName(name ?? ""));
  const winners = names.filter((_, index) => ranks?.[index] === 1);
  const players = listed(names);
  const outcome =
    winners.length === 1
      ? t("explorer-won-by", { players, winner: winners[0] })
      : t("explorer-drawn-by", { players });
  return el(
    "li",
    {},
    el("a", { href: `/t/${id}` }, outcome),
    " ",
    el("small", { class: "muted" }, day(ended ?? 0)),
  );
}

/** The list of a position's moves, and the games that went on from it. */
export class Explorer {
  #asking = new AbortController();
  #place;
  #play;
  #point;

  /**
   * @param {(move: Continuation) => void} play
   * @param {(overlay: Overlay) => void} [point] shows a move on the board
   */
  constructor(play, point, place = part("explorer")) {
    this.#place = place;
    this.#play = play;
    this.#point = point;
  }

  /** @param {string} line as a query */
  async show(line) {
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    // Rows of the position before must not be played in this one.
    set(this.#place, { "aria-busy": "true" });
    const hadFocus = this.#place.contains(document.activeElement);
    for (const it of this.#place.querySelectorAll("button")) it.disabled = true;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    try {
      signal.throwIfAborted();
      const found = await request("GET", `/api/explorer?${line}`, undefined, signal);
      signal.throwIfAborted();
      this.#draw(found, ROWS_AT_FIRST);
    } catch (error) {
      if (signal.aborted) return;
      const again = button(t("explorer-again"), () => this.show(line));
      fill(this.#place, el("p", { class: "small", role: "alert" }, explain(error)), again);
    }
    set(this.#place, { "aria-busy": false });
    if (hadFocus) this.#place.querySelector("button")?.focus({ preventScroll: true });
  }

  /**
   * @param {Schemas["Exploration"]} found
   * @param {number} most
   */
  #draw(found, most) {
    const { moves, examples } = found;
    if (moves.length === 0)
      return fill(this.#place, el("p", { class: "muted" }, t("explorer-over")));
    const kinds = moves.filter(
      (move, index) => moves.findIndex((it) => it.like === move.like) === index,
    );
    const shown = kinds.filter((move, index) => index < most || move.games > 0);
    const hasGames = moves.some((it) => it.games > 0);
    const heads = [
      t("explorer-move"),
      t("explorer-outlook"),
      ...(hasGames ? [t("explorer-games")] : []),
    ];
    const rows = shown.map((move) =>
      this.#row(
        move,
        moves.filter((it) => it.like === move.like),
        hasGames,
      ),
    );
    fill(
      this.#place,
      el(
        "table",
        {},
        el("thead", {}, el("tr", {}, ...heads.map((it) => el("th", {}, it)))),
        el("tbody", {}, ...rows),
      ),
      shown.length < kinds.length &&
        button(
          t("explorer-more", { count: kinds.length - shown.length }),
          () => this.#draw(found, Infinity),
          { class: "quiet" },
        ),
      examples.length > 0 &&
        el(
          "ul",
          { class: "examples", "aria-label": t("explorer-examples") },
          ...examples.map(example),
        ),
    );
  }

  /**
   * @param {Continuation} move
   * @param {Continuation[]} alike
   * @param {boolean} hasGames
   */
  #row(move, alike, hasGames) {
    const all = listed(alike.map((it) => it.move));
    const row = el(
      "tr",
      {},
      el(
        "td",
        {},
        button(move.move, () => this.#play(move)),
        alike.length > 1 && el("small", { class: "muted", title: all }, `×${alike.length}`),
      ),
      el("td", { "data-proven": move.proven }, verdict(move)),
      hasGames && el("td", {}, results(move)),
    );
    const marks = alike.map((it) => pointer(it.route, "note"));
    const overlay = {
      marks: marks.flatMap((it) => it.marks ?? []),
      arrows: marks.flatMap((it) => it.arrows ?? []),
    };
    row.addEventListener("pointerenter", () => this.#point?.(overlay));
    row.addEventListener("pointerleave", () => this.#point?.({}));
    return row;
  }
}

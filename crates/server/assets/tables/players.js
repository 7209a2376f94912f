import { colourName } from "../board/speech.js";
import { el, fill, picture, set } from "../web/dom.js";
import { playerName, signed } from "../web/words.js";
import { t } from "../words/table.js";
import { GameClock } from "./clock.js";
import { isLocal, isOnlyMine, nameOf, ordinal } from "./facts.js";
import { fall } from "./wording.js";

/** @import { Board } from "../board/board.js" */
/** @import { Table } from "./types.js" */

/**
 * What is worth saying under a seat's name.
 * @param {Table} table
 * @param {number} seat
 */
function notes(table, seat) {
  const { kind, out, out_by: cause, level } = table.seats[seat - 1];
  const { ranks, points, shuffle, status } = table;
  if (ranks && points)
    return [ordinal(ranks[seat - 1]), t("table-points", { count: points[seat - 1] })];
  if (out && status === "playing") return [t("table-out"), fall(table, cause, "note")];
  if (kind === "invited") return [t("table-invited")];
  return [
    kind === "computer" && (level ? t("table-level", { level }) : t("table-classic")),
    isOnlyMine(table, seat) && !isLocal(table) && t("table-you"),
    shuffle && status === "waiting" ? t("table-by-lot") : colourName(table.scene, seat),
  ].filter((note) => note !== false);
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function identity(table, seat) {
  const {
    kind,
    name,
    rating,
    rating_change: change,
    connected,
    bot,
    holiday,
  } = table.seats[seat - 1];
  const person = kind === "guest" || kind === "account";
  const local = isLocal(table);
  const plainName =
    local && isOnlyMine(table, seat) && kind === "guest" ? t("table-you") : nameOf(table, seat);
  const presence = connected ? "connected" : "away";
  return [
    kind === "account" && plainName === name
      ? el("a", { class: "name", href: `/players/${encodeURIComponent(name)}` }, name)
      : el(
          "span",
          { class: "name" },
          kind === "computer" && plainName === playerName(name ?? "")
            ? t("table-computer")
            : plainName,
        ),
    bot && el("span", { class: "rating" }, t("table-bot")),
    rating != null &&
      table.rated &&
      el("span", { class: "rating" }, String(rating + (change ?? 0))),
    change != null && el("span", { class: `rating ${change < 0 ? "down" : "up"}` }, signed(change)),
    holiday !== null &&
      el(
        "span",
        {
          class: "holiday",
          role: "img",
          "aria-label": t("table-is-on-holiday"),
          title: t("table-on-holiday"),
        },
        picture("icon-sun"),
      ),
    person &&
      !local &&
      (connected || holiday === null) &&
      el("span", {
        class: `presence ${presence}`,
        role: "img",
        "aria-label": t(`table-presence-${presence}`),
        title: t(`table-presence-${presence}`),
      }),
  ];
}

/** A card for each seat: who sits there, in which colour, and their clock. */
export class Players {
  element = el("ol", { class: "players", "aria-label": t("table-players") });
  #clocks = [new GameClock(), new GameClock(), new GameClock()];

  /**
   * @param {Table} table
   * @param {number} receivedAt when the clocks were read
   * @param {Board} board
   */
  update(table, receivedAt, board) {
    const { clock, status, ranks } = table;
    // Colours come from the board, so that they are right on both sides of a swap.
    const shown = { ...table, scene: board.scene ?? table.scene };
    const cards = table.seats.map(({ out, holiday }, index) => {
      const seat = index + 1;
      this.#clocks[index].warns = table.you.includes(seat);
      if (clock)
        this.#clocks[index].show(
          clock.remaining[index],
          clock.running === seat ? receivedAt + (holiday ?? 0) : null,
        );
      const [note, more] = notes(shown, seat);
      const card = el(
        "li",
        { "aria-current": status === "playing" && table.scene.to_move === seat && "true" },
        picture(`piece-${board.look(shown.scene.colours[index])}`),
        el("div", { class: "identity" }, ...identity(table, seat)),
        el("div", { class: "notes" }, note, more && el("span", {}, ` · ${more}`)),
        clock && this.#clocks[index],
      );
      card.classList.toggle("out", out && status === "playing");
      card.classList.toggle("first", ranks?.[index] === 1);
      return card;
    });
    fill(set(this.element, { "data-seats": cards.length }), ...cards);
  }
}

import { gameOf, variants } from "../games/described.js";
import { button, el, picture } from "../web/dom.js";
import { span } from "../web/words.js";
import { t } from "../words/list.js";
import { describeTerms } from "./describe.js";
import { players, showListings, state, unreadMark } from "./listing.js";
import { miniatureOf } from "./miniatures.js";

/** @import { Listing } from "./types.js" */

const CARDS_AT_ONCE = 12;
const REDRAW_EVERY_MS = 30_000;
const URGENT_MS = 6 * 3600_000;

/**
 * @param {Listing} table
 * @param {number} age of the listing, in milliseconds
 */
function time({ time_left: left, holiday, your_move, clock }, age) {
  if (left === null) return null;
  if (holiday && holiday > age)
    return el("span", { class: "time" }, picture("icon-sun"), t("list-holiday"));
  const now = left - age + (holiday ?? 0);
  const isUrgent = your_move && (!clock?.days || now < URGENT_MS);
  return el("span", { class: isUrgent ? "time urgent" : "time" }, span(now));
}

/**
 * @param {Listing} table
 * @param {number} age
 * @param {boolean} isOwn whether `you` is the viewer
 */
function card(table, age, isOwn) {
  const { name } = gameOf(table.variant);
  const brief = [
    name,
    ...(table.rated ? [t("list-rated")] : []),
    ...variants[table.variant].options,
  ];
  const shown = isOwn ? table : { ...table, you: [], your_move: false };
  const link = el(
    "a",
    { href: `/t/${table.id}`, title: `${name} · ${describeTerms(table)}` },
    miniatureOf(table),
    el("b", {}, ...players(table)),
    el("small", {}, brief.join(" · ")),
    el("span", { class: "row apart" }, state(shown), shown.you.length > 0 && time(table, age)),
    unreadMark(table),
  );
  return el("li", { class: shown.your_move && "due" }, link);
}

/** Fills a `<ul class="cards">` with tables as small boards, a screenful at a time. */
export class Cards {
  /** @type {Listing[]} */
  #tables = [];
  #receivedAt = 0;
  #most = CARDS_AT_ONCE;
  #more = button(null, () => {
    this.#most += 2 * CARDS_AT_ONCE;
    this.#draw();
  });
  #list;
  #isOwn;

  /**
   * @param {HTMLElement} list
   * @param {boolean} isOwn false if the tables' `you` is someone other than the viewer
   */
  constructor(list, isOwn = true) {
    this.#list = list;
    this.#isOwn = isOwn;
    setInterval(() => this.#tables.length > 0 && this.#draw(), REDRAW_EVERY_MS);
  }

  /** @param {Listing[]} tables */
  show(tables) {
    [this.#tables, this.#receivedAt] = [tables, Date.now()];
    this.#draw();
  }

  #draw() {
    const [age, rest] = [Date.now() - this.#receivedAt, this.#tables.length - this.#most];
    const shown = this.#tables.slice(0, this.#most);
    showListings(this.#list, shown, (table) => card(table, age, this.#isOwn));
    this.#more.textContent = t("list-more-count", { count: rest });
    if (rest <= 0) this.#more.remove();
    else if (!this.#more.isConnected) this.#list.after(this.#more);
  }
}

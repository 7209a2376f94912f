import { gameOf } from "../games/described.js";
import { el, fill, find, picture, set } from "../web/dom.js";
import { pathOf } from "../web/server.js";
import { day, playerName, signed, unbroken } from "../web/words.js";
import { parts, t } from "../words/list.js";
import { describeTerms } from "./describe.js";
import { ordinal } from "./facts.js";
import { miniatureOf } from "./miniatures.js";

/** @import { Child } from "../web/dom.js" */
/** @import { Listing } from "./types.js" */

/**
 * Who is at a table, leaving out the person whose list it is.
 * @param {Listing} table
 */
export function players({ seats, online, rated, you, status }) {
  const line = (/** @type {Child[]} */ ...children) =>
    el("span", { class: "who" }, ...children, " ");
  if (you.length === seats.length) return [line(t("list-one-screen"))];
  const others = seats.filter(({ name }, index) => name && !you.includes(index + 1));
  const present = others.filter(({ kind }) => kind !== "invited" || you.length > 0);
  if (present.length === 0)
    return [line(you.length > 0 ? t("list-your-table") : t("list-empty-table"))];
  const dot = { class: "online", role: "img", "aria-label": t("list-online") };
  const isOn = status === "waiting" || status === "playing";
  return present.map((seat, index) => {
    const marks = [
      isOn && online[seats.indexOf(seat)] && el("span", dot),
      rated && seat.rating != null && el("small", {}, ` ${seat.rating}`),
    ];
    const name = el("span", { class: "name" }, playerName(seat.name ?? ""));
    if (you.length === 0 && index === 0) return line(name, ...marks);
    const words = parts(you.length > 0 && index > 0 ? "list-and" : "list-versus", { name });
    return line(...words.map((part) => (part === name ? name : el("small", {}, part))), ...marks);
  });
}

/** @param {Listing} table */
export function unreadMark({ unread }) {
  const attributes = {
    class: "unread",
    role: "img",
    "aria-label": t("list-unread", { count: unread }),
  };
  return unread > 0 && el("span", attributes, picture("icon-chat"), String(unread));
}

/**
 * How a finished game went for a seat.
 * @param {Listing} table
 * @param {number[]} ranks
 * @param {number} seat
 */
function outcome({ seats }, ranks, seat) {
  const rank = ranks[seat - 1];
  const shared = ranks.filter((other) => other === 1).length > 1;
  const [tone, word] =
    rank > 1 ? ["down", t("list-lost")] : shared ? ["", t("list-drawn")] : ["up", t("list-won")];
  const change = seats[seat - 1].rating_change;
  const text = ranks.length === 3 && rank > 1 ? ordinal(rank) : word;
  return el("span", { class: `state ${tone}` }, text, change != null && ` ${signed(change)}`);
}

/** @param {Listing} table */
export function state(table) {
  const { status, ranks, you, seats } = table;
  const plain = (/** @type {string} */ text) => el("span", { class: "state" }, text);
  if (ranks) return you.length === 1 ? outcome(table, ranks, you[0]) : plain(t("list-finished"));
  if (status === "aborted") return plain(t("list-aborted"));
  if (table.your_move) return el("span", { class: "badge" }, t("list-your-move"));
  if (status === "playing")
    return plain(you.length > 0 ? t("list-their-move") : t("list-moves", { count: table.plies }));
  if (you.length > 0) return plain(t("list-waiting"));
  return el(
    "span",
    { class: "badge" },
    seats.some((seat) => seat.kind === "open") ? t("list-join") : t("list-answer"),
  );
}

/**
 * A table as one line of a list.
 * @param {Listing} table
 */
export function listing(table) {
  const date = table.ended && day(table.ended);
  const about = [gameOf(table.variant).name, describeTerms(table), date && unbroken(date)]
    .filter(Boolean)
    .join(" · ");
  return el(
    "li",
    {},
    el(
      "a",
      { href: `/t/${table.id}` },
      miniatureOf(table),
      el("span", {}, el("b", {}, ...players(table)), el("small", {}, about)),
      el("span", { class: "row" }, unreadMark(table), state(table)),
    ),
  );
}

/**
 * Fills a list. A table that stays keeps its link, and with it the focus or a click in progress.
 * @param {Element} list
 * @param {Listing[]} tables
 * @param {(table: Listing) => HTMLElement} draw gives an item that holds one link
 */
export function showListings(list, tables, draw = listing) {
  const links = new Map([...list.querySelectorAll("a")].map((link) => [pathOf(link), link]));
  const focused = list.querySelector("a:focus");
  const items = tables.map((table) => {
    const [item, link] = [draw(table), links.get(`/t/${table.id}`)];
    if (!link?.parentElement) return item;
    fill(link, ...find("a", HTMLElement, item).childNodes);
    return set(link.parentElement, { class: item.className });
  });
  const isInPlace =
    items.length === links.size && items.every((it, at) => it === list.children[at]);
  if (!isInPlace) fill(list, ...items);
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  list.toggleAttribute("data-loaded", true);
}

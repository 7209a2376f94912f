import { gameOf } from "../games/described.js";
import { el, fill, find, picture, set } from "../web/dom.js";
import { pathOf } from "../web/server.js";
import { counted, signed, unbroken } from "../web/words.js";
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
  const line = (/** @type {Child[]} */ ...parts) => el("span", { class: "who" }, ...parts, " ");
  if (you.length === seats.length) return [line("On one screen")];
  const others = seats.filter(({ name }, index) => name && !you.includes(index + 1));
  const present = others.filter(({ kind }) => kind !== "invited" || you.length > 0);
  if (present.length === 0) return [line(you.length > 0 ? "Your open table" : "An empty table")];
  const dot = { class: "online", role: "img", "aria-label": "online" };
  const isOn = status === "waiting" || status === "playing";
  return present.map((seat, index) => {
    const joint = you.length > 0 ? (index > 0 ? "and " : "vs ") : index > 0 && "vs ";
    return line(
      joint && el("small", {}, joint),
      el("span", { class: "name" }, seat.name),
      isOn && online[seats.indexOf(seat)] && el("span", dot),
      rated && seat.rating != null && el("small", {}, ` ${seat.rating}`),
    );
  });
}

/** @param {Listing} table */
export function unreadMark({ unread }) {
  const attributes = {
    class: "unread",
    role: "img",
    "aria-label": counted(unread, "unread message"),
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
  const [tone, word] = rank > 1 ? ["down", "Lost"] : shared ? ["", "Drawn"] : ["up", "Won"];
  const change = seats[seat - 1].rating_change;
  const text = ranks.length === 3 && rank > 1 ? ordinal(rank) : word;
  return el("span", { class: `state ${tone}` }, text, change != null && ` ${signed(change)}`);
}

/** @param {Listing} table */
export function state(table) {
  const { status, ranks, you, seats } = table;
  const plain = (/** @type {string} */ text) => el("span", { class: "state" }, text);
  if (ranks) return you.length === 1 ? outcome(table, ranks, you[0]) : plain("Finished");
  if (status === "aborted") return plain("Aborted");
  if (table.your_move) return el("span", { class: "badge" }, "Your move");
  if (status === "playing")
    return plain(you.length > 0 ? "Their move" : counted(table.plies, "move"));
  if (you.length > 0) return plain("Waiting");
  return el(
    "span",
    { class: "badge" },
    seats.some((seat) => seat.kind === "open") ? "Join" : "Answer",
  );
}

/**
 * A table as one line of a list.
 * @param {Listing} table
 */
export function listing(table) {
  const date =
    table.ended && new Date(table.ended).toLocaleDateString("en-GB", { dateStyle: "medium" });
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

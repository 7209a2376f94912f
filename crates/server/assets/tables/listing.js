import { gameOf } from "../games/described.js";
import { el, fill, picture } from "../web/dom.js";
import { counted, signed, unbroken } from "../web/words.js";
import { describeTerms } from "./describe.js";
import { ordinal } from "./facts.js";

/** @import { Listing } from "./types.js" */

/**
 * Who is at a table, leaving out the person whose list it is.
 * @param {Listing} table
 */
function players({ seats, rated, you }) {
  if (you.length === seats.length) return ["On one screen"];
  const others = seats.filter(({ name }, index) => name && !you.includes(index + 1));
  const present = others.filter(({ kind }) => kind !== "invited" || you.length > 0);
  if (present.length === 0) return [you.length > 0 ? "Your open table" : "An empty table"];
  return present.flatMap(({ name, rating }, index) => [
    you.length > 0 ? (index > 0 ? " and " : "vs ") : index > 0 && " vs ",
    name,
    rated && rating != null && el("small", {}, `\u00a0${rating}`),
  ]);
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
function state(table) {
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
  const { sides } = gameOf(table.variant);
  const pieces = table.seats.map((_, index) => picture(`piece-${sides[index].look}`));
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
      el("span", { class: "pieces" }, ...pieces),
      el("span", {}, el("b", {}, ...players(table)), el("small", {}, about)),
      state(table),
    ),
  );
}

/**
 * Fills a `<ul class="listings">`, keeping the focus on the table that had it.
 * @param {Element} list
 * @param {Listing[]} tables
 */
export function showListings(list, tables) {
  const focused = list.querySelector("a:focus")?.getAttribute("href");
  fill(list, ...tables.map(listing));
  list.toggleAttribute("data-loaded", true);
  for (const link of list.querySelectorAll("a")) if (link.pathname === focused) link.focus();
}

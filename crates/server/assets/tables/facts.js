import { playerName } from "../web/words.js";
import { t } from "../words/web.js";

/** @import { Listing, Table } from "./types.js" */

/** @param {Table} table */
export const isMyMove = ({ status, you, scene }) =>
  status === "playing" && you.some((seat) => seat === scene.to_move);

/**
 * Whether everyone at the table is in front of this screen, or a computer.
 * @param {Table} table
 */
export const isLocal = ({ seats, you }) =>
  you.length > 0 &&
  seats.every((seat, index) => seat.kind === "computer" || you.includes(index + 1));

/**
 * The viewer's seats that are still in a running game.
 * @param {Table} table
 */
export const mySeatsInPlay = ({ status, you, seats }) =>
  status === "playing" ? you.filter((seat) => !seats[seat - 1].out) : [];

/**
 * Whether help from the engine or the board would be fair.
 * @param {Table} table
 */
export const allowsHelp = ({ rated, event, status }) =>
  !(rated || event) || status === "over" || status === "aborted";

/**
 * Whether the viewer has the leisure to try moves. Alone, they have Undo for that.
 * @param {Table} table
 */
export const allowsScratch = (table) =>
  mySeatsInPlay(table).length > 0 && !isLocal(table) && !hasLiveClock(table);

/** @param {Table} table */
export const hasLiveClock = ({ clock }) => clock !== null && !clock.days;

/**
 * Whether a person or a clock waits for the viewer's move.
 * @param {Listing} table
 */
export const awaitsMove = ({ your_move, clock, seats, you }) =>
  your_move &&
  (clock !== null || seats.filter(({ kind }) => kind !== "computer").length > you.length);

/**
 * What to call a seat. People who share a screen share a name, as computers do, so they go by number.
 * @param {Table} table
 * @param {number} seat
 */
export function nameOf({ seats }, seat) {
  const { kind, name } = seats[seat - 1];
  const count = (/** @type {(other: Table["seats"][0]) => boolean} */ fits) =>
    seats.filter(fits).length;
  if (!name) return t("web-open-seat");
  if (kind === "computer")
    return count((it) => it.kind === kind) > 1
      ? t("web-computer-number", { seat })
      : playerName(name);
  return count((it) => it.name === name) > 1 ? t("web-player-number", { seat }) : playerName(name);
}

/**
 * Whether a seat is to be spoken to as "you".
 * @param {Table} table
 * @param {number} seat
 */
export const isOnlyMine = ({ you }, seat) => you.length === 1 && you[0] === seat;

const TOP_LEVEL = 8;

/**
 * The level to try next, for someone who has just beaten the computer.
 * @param {Table} table
 */
export function nextLevel(table) {
  const { you, ranks, seats } = table;
  const won = you.length === 1 && ranks?.[you[0] - 1] === 1 && ranks.includes(2);
  const level = Math.max(...seats.map((seat) => seat.level ?? 0));
  return won && isLocal(table) && level > 0 && level < TOP_LEVEL ? level + 1 : null;
}

/** @param {number} rank */
export const ordinal = (rank) => t(`web-place-${rank}`);

import { colourName } from "../board/speech.js";
import { variants } from "../games/described.js";
import { partsOf } from "../games/registry.js";
import { dayIn } from "../web/words.js";
import { isOnlyMine, nameOf, ordinal } from "./facts.js";

/** @import { Table } from "./types.js" */

/** @typedef {{ headline: string, detail: string }} Wording */

/** The endings that come about away from the board. @type {Record<string, string>} */
const ENDINGS = {
  agreement: "The players agreed.",
  cancelled: "The table was closed.",
  declined: "The challenge was declined.",
  "no-show": "A first move never came, so nothing is rated.",
  expired: "Nobody joined in time.",
};

/**
 * Whether a seat's name would not tell it from another, on the screen of this viewer.
 * @param {Table} table
 * @param {number} seat
 */
function goesByColour(table, seat) {
  const computers = table.seats.filter(({ kind }) => kind === "computer").length;
  if (table.seats[seat - 1].kind === "computer") return computers > 1;
  return table.you.length > 1 && table.you.includes(seat);
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function subject(table, seat) {
  if (isOnlyMine(table, seat)) return "You";
  if (goesByColour(table, seat)) return colourName(table.scene, seat);
  return table.seats[seat - 1].kind === "computer" ? "The computer" : nameOf(table, seat);
}

/**
 * What a player did to fall, as in "… ran out of time".
 * @param {Table} table
 * @param {Table["termination"]} cause
 */
export function fall({ variant }, cause) {
  if (cause === "resignation") return "resigned";
  return cause === "time" ? "ran out of time" : (variants[variant].fell ?? "lost");
}

/**
 * Who is out of a game that goes on, and why.
 * @param {Table} table
 */
export function describeOut(table) {
  const seat = table.seats.findIndex(({ out }) => out) + 1;
  if (!seat || table.status !== "playing") return "";
  const cause = fall(table, table.seats[seat - 1].out_by);
  return `${subject(table, seat)} ${cause}, and ${isOnlyMine(table, seat) ? "are" : "is"} out.`;
}

/**
 * @param {Table} table
 * @param {number[]} ranks
 * @param {boolean} looksBack whether the board shows a time when the colours may have been others
 * @returns {Wording}
 */
function result(table, ranks, looksBack) {
  const { termination, fallen, you } = table;
  const winner = ranks.indexOf(1) + 1;
  const isDrawn = ranks.lastIndexOf(1) + 1 !== winner;
  const { won, drawn } = variants[table.variant];
  const detail = fallen
    ? `${subject(table, fallen)} ${fall(table, termination)}.`
    : (ENDINGS[termination ?? ""] ?? (isDrawn ? drawn : won));
  const mine = you.length === 1 ? ranks[you[0] - 1] : 0;
  if (ranks.length === 3 && mine > 1) return { headline: `You came ${ordinal(mine)}`, detail };
  if (isDrawn) return { headline: "Draw", detail };
  if (mine === 1) return { headline: "You win!", detail };
  if (!goesByColour(table, winner)) return { headline: `${subject(table, winner)} wins`, detail };
  const colour = looksBack ? "" : ` as ${colourName(table.scene, winner)}`;
  return { headline: `${nameOf(table, winner)}${colour} wins`, detail };
}

/**
 * @param {Table} table
 * @param {number} seat
 * @returns {Wording}
 */
function turn(table, seat) {
  const { scene } = table;
  const [who, isYou] = [subject(table, seat), isOnlyMine(table, seat)];
  const mover = { colour: colourName(scene, seat), isYou, isHere: table.you.includes(seat) };
  const own = partsOf[scene.game].wordTurn(scene, mover);
  const { holiday } = table.seats[seat - 1];
  const away = holiday && `${isYou ? "Your clock stands" : "On holiday"} until ${dayIn(holiday)}.`;
  const detail = away || (own.detail ?? (describeOut(table) || variants[table.variant].goal));
  const again = scene.last?.seat === seat ? " again" : "";
  if (own.headline) return { headline: own.headline, detail };
  if (isYou) return { headline: `Your move${again}`, detail };
  if (table.seats[seat - 1].kind === "computer") return { headline: `${who} is thinking…`, detail };
  return { headline: `${who} to move${again}`, detail };
}

/**
 * Where a table stands, in a headline and a line under it.
 * @param {Table} table
 * @param {number | null} viewing the earlier ply on the board, if it is not the newest
 * @returns {Wording}
 */
export function standing(table, viewing) {
  const { status, ranks, termination, fallen, scene } = table;
  if (viewing !== null)
    return {
      headline: ranks ? result(table, ranks, true).headline : "Looking back",
      detail: `Looking at move ${viewing} of ${scene.ply}.`,
    };
  if (status === "waiting")
    return { headline: "Waiting for players", detail: "The game starts when every seat is taken." };
  if (ranks) return result(table, ranks, false);
  if (status === "playing" && scene.to_move) return turn(table, scene.to_move);
  if (fallen && termination === "cancelled")
    return {
      headline: "No result",
      detail: `${subject(table, fallen)} resigned before everyone had moved.`,
    };
  return { headline: "Game aborted", detail: ENDINGS[termination ?? ""] ?? "" };
}

/**
 * @param {Table} table
 * @param {NonNullable<Table["offer"]>} offer
 */
export const describeOffer = (table, { kind, by }) =>
  `${subject(table, by)} ${kind === "draw" ? "offered a draw" : "asked for a takeback"}.`;

import { colourName } from "../board/speech.js";
import { isOnlyMine, nameOf, ordinal } from "./facts.js";

/** @import { Table } from "./types.js" */

/** @typedef {{ headline: string, detail: string }} Wording */

/** @type {Record<string, string>} */
const ENDINGS = {
  goal: "All eight marbles are home.",
  "full-board": "The board is full.",
  passes: "Neither side can move forward.",
  agreement: "The players agreed.",
  cancelled: "The table was closed.",
  declined: "The challenge was declined.",
  "no-show": "A first move never came, so nothing is rated.",
  expired: "Nobody joined in time.",
};

/**
 * @param {Table} table
 * @param {number} seat
 */
function subject(table, seat) {
  if (isOnlyMine(table, seat)) return "You";
  const { kind } = table.seats[seat - 1];
  const computers = table.seats.filter((other) => other.kind === "computer").length;
  if (kind === "computer" && computers === 1) return "The computer";
  const byColour = kind === "computer" || table.you.includes(seat);
  return byColour ? colourName(table.scene, seat) : nameOf(table, seat);
}

/** @param {Table} table */
const lineLengths = ({ scene }) => (scene.size === 6 ? ["Five", "four"] : ["Four", "three"]);

/**
 * @param {Table} table
 * @param {number[]} ranks
 */
function reason(table, ranks) {
  const { termination, scene } = table;
  const lastOut = () => subject(table, ranks.indexOf(2) + 1);
  if (termination === "resignation") return `${lastOut()} resigned.`;
  if (termination === "time") return `${lastOut()} ran out of time.`;
  if (termination !== "line") return ENDINGS[termination ?? ""] ?? "";
  const [winning, losing] = lineLengths(table);
  if (scene.lines.some((line) => line.wins)) return `${winning} in a line.`;
  return `${lastOut()} made ${losing} in a line.`;
}

/**
 * @param {Table} table
 * @param {number[]} ranks
 * @returns {Wording}
 */
function result(table, ranks) {
  const detail = reason(table, ranks);
  const winner = ranks.indexOf(1) + 1;
  const mine = table.you.length === 1 ? ranks[table.you[0] - 1] : 0;
  if (ranks.length === 3 && mine > 1) return { headline: `You came ${ordinal(mine)}`, detail };
  if (ranks.lastIndexOf(1) + 1 !== winner) return { headline: "Draw", detail };
  return { headline: mine === 1 ? "You win!" : `${subject(table, winner)} wins`, detail };
}

/**
 * Why it is this seat's move on a YALi board.
 * @param {Table} table
 * @param {number} seat
 */
function yaliDetail(table, seat) {
  const { last, tilt, legal } = table.scene;
  if (legal.includes("pass")) return "There is no forward move.";
  if (!last) return "Race all eight marbles to the far end.";
  const [from, to] = last.move.split("-");
  if (to && from.slice(1) === to.slice(1)) return "A sideways move keeps the turn.";
  const lowSeat = tilt ? (tilt < 0 ? 1 : 2) : last.seat;
  if (last.move === "pass" || lowSeat !== seat) return "The other side passed.";
  if (!tilt) return "A level board keeps the turn.";
  return `The board leans ${isOnlyMine(table, seat) ? "your way" : `to ${colourName(table.scene, seat)}`}.`;
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function yavalathDetail(table, seat) {
  const { legal, last, out, size, pieces } = table.scene;
  const [winning, losing] = lineLengths(table);
  const empty = 3 * size * (size - 1) + 1 - Object.keys(pieces).length;
  if (legal.includes("swap") && table.you.includes(seat)) return "Or take over White.";
  if (last?.move === "swap") return "The colours were swapped.";
  if (legal.length < empty) return "The next player’s win must be blocked.";
  if (out.length > 0)
    return `${subject(table, out[0])} ${isOnlyMine(table, out[0]) ? "are" : "is"} out.`;
  return `${winning} in a line wins; ${losing} loses.`;
}

/**
 * @param {Table} table
 * @param {number} seat
 * @returns {Wording}
 */
function turn(table, seat) {
  const { scene } = table;
  const who = subject(table, seat);
  if (scene.edge_move && table.you.includes(seat))
    return {
      headline: who === "You" ? "Edge move earned" : `${who}: edge move`,
      detail: "Move a marble on the lit track.",
    };
  const again = scene.last?.seat === seat ? " again" : "";
  const usual = (scene.game === "yali" ? yaliDetail : yavalathDetail)(table, seat);
  const detail = scene.edge_move ? "An edge move was earned." : usual;
  if (who === "You") return { headline: `Your move${again}`, detail };
  if (table.seats[seat - 1].kind === "computer") return { headline: `${who} is thinking…`, detail };
  return { headline: `${who} to move${again}`, detail };
}

/**
 * Where a table stands, in a headline and a line under it.
 * @param {Table} table
 * @returns {Wording}
 */
export function standing(table) {
  const { status, ranks, termination, scene } = table;
  if (status === "waiting")
    return { headline: "Waiting for players", detail: "The game starts when every seat is taken." };
  if (ranks) return result(table, ranks);
  if (status === "playing" && scene.to_move) return turn(table, scene.to_move);
  return { headline: "Game aborted", detail: ENDINGS[termination ?? ""] ?? "" };
}

/**
 * @param {Table} table
 * @param {NonNullable<Table["offer"]>} offer
 */
export const describeOffer = (table, { kind, by }) =>
  `${subject(table, by)} ${kind === "draw" ? "offered a draw" : "asked for a takeback"}.`;

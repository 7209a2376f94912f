import { colourName } from "../board/speech.js";
import { variants } from "../games/described.js";
import { partsOf } from "../games/registry.js";
import { dayIn } from "../web/words.js";
import { t } from "../words/table.js";
import { isOnlyMine, nameOf } from "./facts.js";

/** @import { Table } from "./types.js" */

/** @typedef {{ headline: string, detail: string }} Wording */

/** The endings that come about away from the board. */
const ENDINGS = ["agreement", "cancelled", "declined", "no-show", "expired"];

/** @param {Table} table */
const ending = ({ termination }) =>
  termination && ENDINGS.includes(termination) ? t(`table-end-${termination}`) : null;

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
 * Whom a sentence is about. The id of its message ends in `who`.
 * @param {Table} table
 * @param {number} seat
 * @returns {{ who: "you" | "computer" | "named", name: string }}
 */
function subject(table, seat) {
  const name = nameOf(table, seat);
  if (isOnlyMine(table, seat)) return { who: "you", name };
  if (goesByColour(table, seat)) return { who: "named", name: colourName(table.scene, seat) };
  return { who: table.seats[seat - 1].kind === "computer" ? "computer" : "named", name };
}

/**
 * What a player did to fall, such as running out of time.
 * @param {Table} table
 * @param {Table["termination"]} cause
 * @param {import("../games/types.js").FallForm} form
 */
export function fall({ variant, scene }, cause, form, name = "") {
  if (cause === "resignation") return t(`table-resigned-${form}`, { name });
  if (cause === "time") return t(`table-timed-out-${form}`, { name });
  return partsOf[scene.game].wordFall?.(variant, form, name) ?? t("table-lost");
}

/**
 * Who is out of a game that goes on, and why.
 * @param {Table} table
 */
export function describeOut(table) {
  const seat = table.seats.findIndex(({ out }) => out) + 1;
  if (!seat || table.status !== "playing") return "";
  const { who, name } = subject(table, seat);
  return fall(table, table.seats[seat - 1].out_by, `out-${who}`, name);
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
  const loser = fallen ? subject(table, fallen) : null;
  const detail = loser
    ? fall(table, termination, loser.who, loser.name)
    : (ending(table) ?? (isDrawn ? drawn : won));
  const mine = you.length === 1 ? ranks[you[0] - 1] : 0;
  if (ranks.length === 3 && mine > 1) return { headline: t(`table-came-${mine}`), detail };
  if (isDrawn) return { headline: t("table-draw"), detail };
  const { who } = subject(table, winner);
  const [name, colour] = [nameOf(table, winner), colourName(table.scene, winner)];
  if (goesByColour(table, winner) && !looksBack)
    return { headline: t("table-won-as", { name, colour }), detail };
  return { headline: t(`table-wins-${who}`, { name }), detail };
}

/**
 * @param {Table} table
 * @param {number} seat
 * @returns {Wording}
 */
function turn(table, seat) {
  const { scene } = table;
  const { who, name } = subject(table, seat);
  const isYou = who === "you";
  const mover = { colour: colourName(scene, seat), isYou, isHere: table.you.includes(seat) };
  const own = partsOf[scene.game].wordTurn(scene, mover);
  const { holiday } = table.seats[seat - 1];
  const away =
    holiday && t(isYou ? "table-away-you" : "table-away-other", { date: dayIn(holiday) });
  const detail = away || (own.detail ?? (describeOut(table) || variants[table.variant].goal));
  const isAgain = scene.last?.seat === seat;
  if (own.headline) return { headline: own.headline, detail };
  if (table.seats[seat - 1].kind === "computer")
    return { headline: t(`table-thinking-${who}`, { name }), detail };
  return { headline: t(isAgain ? `table-again-${who}` : `table-turn-${who}`, { name }), detail };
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
      headline: ranks ? result(table, ranks, true).headline : t("table-looking-back"),
      detail: t("table-looking-at", { move: viewing, moves: scene.ply }),
    };
  if (status === "waiting") return { headline: t("table-waiting"), detail: t("table-starts-when") };
  if (ranks) return result(table, ranks, false);
  if (status === "playing" && scene.to_move) return turn(table, scene.to_move);
  if (fallen && termination === "cancelled") {
    const { who, name } = subject(table, fallen);
    return { headline: t("table-no-result"), detail: t(`table-left-early-${who}`, { name }) };
  }
  return { headline: t("table-aborted"), detail: ending(table) ?? "" };
}

/**
 * @param {Table} table
 * @param {NonNullable<Table["offer"]>} offer
 */
export function describeOffer(table, { kind, by }) {
  const { who, name } = subject(table, by);
  return t(`table-offer-${kind}-${who}`, { name });
}

// Moves that the server has yet to acknowledge. They stay on this device until it has, so they
// outlive the page on which they were made.

import { ApiError, request } from "../web/api.js";
import { pathOf } from "../web/server.js";
import { toast, toastError } from "../web/toast.js";
import { noticeVisitor } from "../web/visitor.js";
import { t } from "../words/web.js";

/** @typedef {{ ply: number, takebacks: number, move: string }} NewMove */

const PREFIX = "move-at-";
const ANSWER_WITHIN_MS = 8000;
const RESEND_AFTER_MS = 1000;

/**
 * A browser may forbid storage. A move then lasts as long as its page.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/** @type {(id: string, move: NewMove) => unknown} */
export const keepMove = (id, move) => stored((it) => it.setItem(PREFIX + id, JSON.stringify(move)));

/** @type {(id: string) => NewMove | null} */
export const keptMove = (id) => stored((it) => JSON.parse(it.getItem(PREFIX + id) ?? "null"));

/** @param {string} id */
export const forgetMove = (id) => stored((it) => it.removeItem(PREFIX + id));

/** @param {NewMove} dropped */
export const sayDropped = ({ move }) => toast(t("web-move-dropped", { move }));

/**
 * No answer, or one that says "not now". A failing disk is for the person to know of instead.
 * @param {unknown} error
 */
const worthResending = (error) =>
  error instanceof ApiError &&
  [0, 408, 429, 502, 503, 504].includes(error.status) &&
  error.code !== "storage";

/** @param {unknown} error */
export function refused(error) {
  if (!(error instanceof ApiError && error.status === 401)) return toastError(error);
  toast(t("web-sign-in-again"));
  noticeVisitor();
}

/**
 * Sends a move until it is answered. The ply and the count of takebacks make that safe.
 * @param {string} id of the table
 * @param {NewMove} move
 * @param {() => boolean} isOpen false once its fate is known in some other way
 * @returns {Promise<import("./types.js").Table | null>} the table, if the move was taken
 */
export async function deliver(id, move, isOpen = () => true) {
  keepMove(id, move);
  let table = null;
  while (isOpen()) {
    try {
      const timeout = AbortSignal.timeout(ANSWER_WITHIN_MS);
      table = await request("POST", `/api/tables/${id}/moves`, move, timeout);
      break;
    } catch (error) {
      if (!worthResending(error)) {
        const movedOn =
          error instanceof ApiError && (error.status === 409 || error.code === "not_your_turn");
        if (isOpen()) movedOn ? sayDropped(move) : refused(error);
        break;
      }
      await new Promise((resolve) => setTimeout(resolve, RESEND_AFTER_MS));
    }
  }
  if (isOpen() && keptMove(id)?.ply === move.ply) forgetMove(id);
  return table;
}

/** Sends the moves that other pages left behind. A table's own page shows its move as it goes. */
export function deliverKeptMoves() {
  for (const key of stored(Object.keys) ?? []) {
    const id = key.slice(PREFIX.length);
    const move = key.startsWith(PREFIX) && pathOf() !== `/t/${id}` && keptMove(id);
    if (move) deliver(id, move);
  }
}

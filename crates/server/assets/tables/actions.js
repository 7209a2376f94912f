import { colourName } from "../board/speech.js";
import { request } from "../web/api.js";
import { confirmed } from "../web/confirm.js";
import { button, el, fill, picture, set } from "../web/dom.js";
import { prefer } from "../web/preferences.js";
import { address } from "../web/server.js";
import { toast, toastError } from "../web/toast.js";
import { t } from "../words/table.js";
import { allowsHelp, allowsScratch, isLocal, isMyMove, mySeatsInPlay, nextLevel } from "./facts.js";
import { lineQuery } from "./scenes.js";

/** @import { Board } from "../board/board.js" */
/** @import { Scratch } from "./scratch.js" */
/** @import { Session } from "./session.js" */
/** @import { Table } from "./types.js" */

/**
 * @template {HTMLElement} E
 * @param {E} control
 * @param {string} icon
 * @param {string} label
 */
const labelled = (control, icon, label) =>
  fill(set(control, { class: "button quiet" }), picture(`icon-${icon}`), label);

/** @type {(icon: string, label: string, action: () => unknown) => HTMLButtonElement} */
const tool = (icon, label, action) => labelled(button(null, action), icon, label);

/** The row of things to do besides moving. */
export class Actions {
  #session;
  #board;
  #scratch;
  #controls;

  /**
   * @param {Session} session
   * @param {Board} board
   * @param {Scratch} scratch
   */
  constructor(session, board, scratch) {
    this.#scratch = scratch;
    this.#session = session;
    this.#board = board;
    const { path, table } = session;
    this.#controls = {
      undo: tool("undo", t("table-undo"), () => session.ask("takeback")),
      takeback: tool("undo", t("table-take-back"), () => session.ask("takeback")),
      hint: tool("hint", t("table-hint"), () => this.#hint()),
      scratch: tool("edit", t("table-try-moves"), () =>
        scratch.scene ? scratch.close() : scratch.open(),
      ),
      draw: tool("draw", t("table-offer-a-draw"), () => session.ask("draw")),
      resign: tool("flag", t("table-resign"), () => this.#resign()),
      harder: tool("up", t("table-next-level"), () => this.#playHarder()),
      review: labelled(el("a", { href: `/t/${table.id}/review` }), "chart", t("table-review")),
      analyse: labelled(el("a"), "search", t("table-analyse")),
      record: labelled(
        el("a", { href: `${path}/record`, download: true }),
        "download",
        t("table-record"),
      ),
    };
    const attributes = { class: "actions", role: "group", "aria-label": t("table-actions") };
    this.element = el("div", attributes, ...Object.values(this.#controls));
  }

  /** @param {Table} table */
  update(table) {
    const { undo, takeback, hint, draw, resign, harder, review, analyse, record } = this.#controls;
    const { status, scene, position, can, offer } = table;
    const playing = mySeatsInPlay(table).length > 0;
    const local = isLocal(table);
    const isTrying = this.#scratch.scene !== null;

    undo.hidden = !local || !(status === "playing" || can.takeback);
    takeback.hidden = draw.hidden = local || !playing;
    undo.disabled = !can.takeback;
    takeback.disabled = !can.takeback || Boolean(offer);
    draw.disabled = !can.draw || Boolean(offer);
    hint.hidden = !playing || !allowsHelp(table);
    hint.disabled = !this.#board.movable || isTrying;
    set(this.#controls.scratch, {
      hidden: !allowsScratch(table),
      "aria-pressed": String(isTrying),
    });
    resign.hidden = !playing;
    harder.hidden = nextLevel(table) === null;
    review.hidden = status !== "over" || scene.ply === 0;
    analyse.hidden = !allowsHelp(table) || playing || scene.ply === 0;
    set(analyse, {
      href: !analyse.hidden && `/analysis?${lineQuery(table, position.moves)}`,
    });
    record.hidden = status === "waiting" || status === "aborted";
  }

  async #resign() {
    const { table } = this.#session;
    const seats = mySeatsInPlay(table);
    const seat = isMyMove(table) ? Number(table.scene.to_move) : seats[0];
    const question =
      seats.length > 1
        ? t("table-resign-for", { colour: colourName(table.scene, seat) })
        : t("table-resign-game");
    if (await confirmed(question, t("table-resign"))) this.#session.ask("resign", { seat });
  }

  async #playHarder() {
    const { table } = this.#session;
    const level = String(nextLevel(table));
    prefer("level", level);
    const seats = table.seats.map(({ kind }) => (kind === "computer" ? `computer:${level}` : "me"));
    const { initial, increment, days } = table.clock ?? {};
    const clock = table.clock && (days ? { days } : { initial, increment });
    const setup = { variant: table.variant, private: table.private, seats, clock };
    await request("POST", "/api/tables", setup).then(
      ({ id }) => location.assign(address(`/t/${id}`)),
      toastError,
    );
  }

  async #hint() {
    const board = this.#board;
    const asked = board.scene?.position;
    set(this.#controls.hint, { "aria-busy": "true" });
    try {
      const { move } = await request("GET", `${this.#session.path}/hint`);
      if (board.scene?.position !== asked || board.pending) return;
      const route = board.route(move);
      if (route.length === 0) return toast(t("table-hint-move", { move }));
      board.overlay =
        route.length === 1 ? { marks: [{ cell: move, shape: "ring" }] } : { arrows: [{ route }] };
      board.say(t("table-hint-move", { move }));
    } catch (error) {
      toastError(error);
    } finally {
      set(this.#controls.hint, { "aria-busy": null });
    }
  }
}

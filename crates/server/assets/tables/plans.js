import { ApiError, request } from "../web/api.js";
import { button, el, fill, picture } from "../web/dom.js";
import { toast } from "../web/toast.js";
import { listed } from "../web/words.js";
import { t } from "../words/table.js";
import { allowsScratch } from "./facts.js";
import { refused } from "./outbox.js";

/** @import { Session } from "./session.js" */
/** @import { Schemas, Table } from "./types.js" */

/** Moves from the table's position, and the seat that makes each. */
/** @typedef {{ moves: string[], seats: number[] }} Line */

/**
 * Such as "If e4, then e5; if d3, then d4".
 * @param {Line} line
 * @param {number[]} you
 */
export function describeLine({ moves, seats }, you) {
  const isOwn = (/** @type {number} */ index) => you.includes(seats[index]);
  const turns = moves.flatMap((_, at) => (at === 0 || isOwn(at) !== isOwn(at - 1) ? at : []));
  const runs = turns.map((start, at) => listed(moves.slice(start, turns[at + 1])));
  let before = isOwn(0) ? t("table-line-play", { own: runs.shift() ?? "" }) : "";
  for (let at = 0; at < runs.length; at += 2) {
    const [theirs, own = "…"] = runs.slice(at);
    before = t(before ? "table-line-more" : "table-line-if", { before, theirs, own });
  }
  return before;
}

/** The viewer's conditional moves, which the server plays for them. */
export class Plans {
  #list = el("ul");
  element = el(
    "section",
    { class: "plans", "aria-label": t("table-plans"), hidden: true },
    el("h2", {}, t("table-plans"), el("small", {}, " · ", t("table-plans-private"))),
    this.#list,
  );
  /** The position whose lines are shown. */
  #shownFor = "";
  #session;
  #path;
  #onOpen;

  /**
   * @param {Session} session
   * @param {(line: Line) => void} onOpen
   */
  constructor(session, onOpen) {
    this.#session = session;
    this.#path = `${session.path}/plans`;
    this.#onOpen = onOpen;
  }

  /** @param {Table} table */
  update(table) {
    const position = allowsScratch(table) ? `${table.takebacks} ${table.scene.ply}` : "";
    const mayHaveLines = this.#shownFor === "" || !this.element.hidden;
    if (position === this.#shownFor) return;
    this.#shownFor = position;
    if (!position) this.element.hidden = true;
    else if (mayHaveLines) request("GET", this.#path).then((plan) => this.#show(plan), refused);
  }

  /**
   * Adds a line, in place of any that it continues or contradicts.
   * @param {Line} line
   * @param {number} ply at which it begins
   */
  keep({ moves, seats }, ply) {
    const fork = (/** @type {string[]} */ other) => moves.findIndex((it, at) => it !== other[at]);
    const stays = (/** @type {string[]} */ other) =>
      fork(other) < other.length && !this.#session.table.you.includes(seats[fork(other)]);
    return this.#change(ply, (lines) =>
      lines.some((other) => fork(other) < 0) ? lines : [...lines.filter(stays), moves],
    );
  }

  /**
   * Starts from the server's lines, since another tab may have changed them.
   * @param {number} ply
   * @param {(lines: string[][]) => string[][]} change
   * @returns {Promise<boolean>} whether it was done
   */
  async #change(ply, change) {
    const { takebacks } = this.#session.table;
    try {
      const lines = change((await request("GET", this.#path)).lines);
      this.#show(await request("PUT", this.#path, { ply, takebacks, lines }));
      return true;
    } catch (error) {
      if (error instanceof ApiError && error.status === 409) toast(t("table-plans-unchanged"));
      else refused(error);
      return false;
    }
  }

  /** @param {Schemas["Plan"]} plan */
  #show({ ply, lines, seats }) {
    const items = lines.map((moves, index) => {
      const line = { moves, seats: seats[index] };
      const words = describeLine(line, this.#session.table.you);
      const remove = () => this.#change(ply, (all) => all.filter((it) => `${it}` !== `${moves}`));
      return el(
        "li",
        {},
        button(words, () => this.#onOpen(line), { class: "quiet" }),
        button(picture("icon-remove"), remove, {
          class: "quiet",
          "aria-label": t("table-remove-line", { line: words }),
        }),
      );
    });
    fill(this.#list, ...items);
    this.element.hidden = lines.length === 0;
  }
}

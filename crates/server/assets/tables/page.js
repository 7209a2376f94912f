import { gameOf } from "../games/described.js";
import { createBoard } from "../games/registry.js";
import { el, fill, set } from "../web/dom.js";
import { playSound } from "../web/sound.js";
import { setTitleNote } from "../web/title.js";
import { toastError } from "../web/toast.js";
import { noticeVisitor } from "../web/visitor.js";
import { Actions } from "./actions.js";
import { Chat } from "./chat.js";
import { describeTerms } from "./describe.js";
import { isLocal, isMyMove, nameOf } from "./facts.js";
import { Invitation } from "./invitation.js";
import { MoveList } from "./moves.js";
import { Options } from "./options.js";
import { Players } from "./players.js";
import { Scenes } from "./scenes.js";
import { Session } from "./session.js";
import { Status } from "./status.js";

/** @import { Table } from "./types.js" */

/** Past this many changes waiting to be shown, moves are no longer watched to their end. */
const LONGEST_BACKLOG = 6;

/** `<game-table data-table=…>`: a table's whole page. */
class GameTable extends HTMLElement {
  /** What is on the screen; it trails the session while marbles hop. @type {Table} */
  #table = JSON.parse(this.dataset.table ?? "");
  #session = new Session(this.#table, () => this.#enqueue());
  #receivedAt = this.#session.receivedAt;
  /** @type {{ table: Table, receivedAt: number }[]} */
  #backlog = [];
  /** The earlier ply being looked at, if any. @type {number | null} */
  #viewing = null;
  #scenes = new Scenes();

  #board = set(createBoard(this.#table.scene.game), { id: "board" });
  #players = new Players();
  #status = new Status(this.#session, () => this.#view(this.#table.scene.ply));
  #actions = new Actions(this.#session, this.#board);
  #moves = new MoveList((ply) => this.#view(ply));
  #options = new Options(this.#board, this.#table.scene.game, () => this.#render());
  #invitation = new Invitation(this.#session);
  #chat = new Chat(this.#session);
  #typing = el("move-input", { for: "board" });

  connectedCallback() {
    const table = this.#table;
    const terms = el("p", {}, describeTerms(table));
    const rules = el("a", { href: `/rules/${table.scene.game}` }, "Rules");
    fill(
      set(this, { "data-table": null, "data-game": table.scene.game }),
      el("header", {}, el("h1", {}, gameOf(table.variant).name), terms, rules),
      this.#players.element,
      el("div", { class: "stage" }, this.#board, this.#invitation.element),
      this.#status.element,
      this.#actions.element,
      this.#moves.element,
      el("div", { class: "inputs" }, this.#typing, this.#options.element),
      this.#chat.element,
    );
    this.#board.addEventListener("move", (event) => {
      this.#session.move(this.#table, /** @type {CustomEvent} */ (event).detail.move);
      this.#board.overlay = {};
      if (!this.#session.connected) this.#status.update(this.#table, this.#viewing);
    });
    addEventListener("beforeunload", (event) => {
      if (this.#session.pending && !this.#session.connected) event.preventDefault();
    });
    this.#render();
    if (table.event)
      import("../tournaments/at-table.js").then(({ accompany }) =>
        accompany(table, terms, this.#status.element),
      );
  }

  /** Shows each change in turn, so that a run of moves can be followed by eye. */
  async #enqueue() {
    const { table, receivedAt } = this.#session;
    if (this.#backlog.push({ table, receivedAt }) > 1) return;
    for (; this.#backlog.length > 0; this.#backlog.shift()) {
      const next = this.#backlog[0];
      const anothersMove = next.table.scene.ply > this.#table.scene.ply && !this.#board.pending;
      const watched = !document.hidden && this.#backlog.length < LONGEST_BACKLOG;
      if (anothersMove && watched) await this.#board.settled();
      this.#show(next.table, next.receivedAt);
    }
  }

  /**
   * @param {Table} table
   * @param {number} receivedAt
   */
  #show(table, receivedAt) {
    const before = this.#table;
    [this.#table, this.#receivedAt] = [table, receivedAt];
    // Looking back ends when the game needs the person, so that no clock runs unseen.
    const becameMine = isMyMove(table) && table.scene.ply !== before.scene.ply;
    if (becameMine || table.takebacks !== before.takebacks) this.#viewing = null;
    if (table.you.length !== before.you.length) noticeVisitor();
    const sound = soundOfChange(before, table);
    if (sound) playSound(sound);
    this.#render();
  }

  /** @param {number} ply */
  #view(ply) {
    if (this.#session.pending) return;
    this.#viewing = ply < this.#table.scene.ply ? ply : null;
    this.#render();
  }

  #render() {
    const [table, board, viewing] = [this.#table, this.#board, this.#viewing];
    this.#scenes.remember(table);
    this.#options.update(table);
    board.names = isLocal(table) ? [] : table.seats.map((_, index) => nameOf(table, index + 1));
    board.movable = viewing === null && isMyMove(table);
    if (viewing !== null) this.#showEarlier(viewing);
    else if (!this.#session.pending) this.#showScene(table.scene);

    this.#players.update(table, this.#receivedAt, board);
    this.#status.update(table, viewing);
    this.#actions.update(table);
    this.#moves.update(table, viewing ?? table.scene.ply, board);
    this.#invitation.update(table);
    this.#chat.update(table);
    this.#typing.hidden = table.you.length === 0 || table.status !== "playing";
    set(this, { "data-status": table.status });
    setTitleNote(isMyMove(table) && !isLocal(table) ? "Your move" : "");
  }

  /** @param {Table["scene"]} scene */
  #showScene(scene) {
    if (scene.position !== this.#board.scene?.position) this.#board.overlay = {};
    this.#board.scene = scene;
  }

  /** @param {number} ply */
  async #showEarlier(ply) {
    try {
      const scene = await this.#scenes.at(this.#table, ply);
      if (this.#viewing !== ply) return;
      this.#showScene(scene);
      this.#players.update(this.#table, this.#receivedAt, this.#board);
    } catch (error) {
      toastError(error);
      this.#view(this.#table.scene.ply);
    }
  }
}

/**
 * @param {Table} before
 * @param {Table} now
 */
function soundOfChange(before, now) {
  if (now.status === "over" && before.status !== "over")
    return now.you.some((seat) => now.ranks?.[seat - 1] === 1) ? "win" : "end";
  const started = now.status === "playing" && before.status === "waiting";
  return started || (now.offer && !before.offer) ? "notice" : null;
}

customElements.define("game-table", GameTable);

import { gameOf } from "../games/described.js";
import { createBoard } from "../games/registry.js";
import { el, fill, set } from "../web/dom.js";
import { playSound } from "../web/sound.js";
import { setTitleNote } from "../web/title.js";
import { toastError } from "../web/toast.js";
import { noticeVisitor } from "../web/visitor.js";
import { t } from "../words/table.js";
import { Actions } from "./actions.js";
import { Chat } from "./chat.js";
import { Confirmation } from "./confirmation.js";
import { describeTerms } from "./describe.js";
import { isLocal, isMyMove, nameOf } from "./facts.js";
import { Invitation } from "./invitation.js";
import { MoveList } from "./moves.js";
import { Options } from "./options.js";
import { keptMove } from "./outbox.js";
import { Players } from "./players.js";
import { Scenes } from "./scenes.js";
import { Scratch } from "./scratch.js";
import { Session } from "./session.js";
import { Status } from "./status.js";

/** @import { NewMove } from "./outbox.js" */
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
  #scratch = new Scratch(
    this.#session,
    this.#scenes,
    (move) => this.#sendShown(move),
    () => {
      this.#viewing = this.#confirmation.move = null;
      this.#render();
    },
  );
  #confirmation = new Confirmation(
    this.#table,
    JSON.parse(this.dataset.preferences ?? ""),
    this.#board,
    (move) => {
      if (move) this.#send(move);
      this.#render();
    },
  );
  #players = new Players();
  #status = new Status(this.#session, () => this.#view(this.#table.scene.ply));
  #actions = new Actions(this.#session, this.#board, this.#scratch);
  #moves = new MoveList((ply) => this.#view(ply));
  #options = new Options(this.#board, this.#table.scene.game, this.#confirmation, () =>
    this.#render(),
  );
  #invitation = new Invitation(this.#session);
  #chat = new Chat(this.#session, Number(this.dataset.unread));
  #typing = el("move-input", { for: "board" });

  connectedCallback() {
    const table = this.#table;
    const terms = el("p", {}, describeTerms(table));
    const rules = el("a", { href: `/rules/${table.scene.game}` }, t("table-rules"));
    fill(
      set(this, { "data-table": null, "data-game": table.scene.game }),
      el("header", {}, el("h1", {}, gameOf(table.variant).name), terms, rules),
      this.#players.element,
      el(
        "div",
        { class: "stage" },
        this.#board,
        this.#invitation.element,
        this.#chat.unread.element,
      ),
      this.#status.element,
      this.#actions.element,
      this.#scratch.plans.element,
      this.#moves.element,
      el("div", { class: "inputs" }, this.#typing, this.#options.element),
      this.#chat.element,
    );
    this.#render();
    const kept = keptMove(table.id);
    if (kept) this.#sendShown(kept);
    this.#board.addEventListener("move", (event) =>
      this.#onMove(/** @type {CustomEvent} */ (event).detail.move),
    );
    if (table.event)
      import("../tournaments/at-table.js").then(({ accompany }) =>
        accompany(table, terms, this.#status.element),
      );
  }

  /**
   * Sends a move that was not just made on the board, and shows it there if it still fits.
   * @param {NewMove} move
   */
  #sendShown(move) {
    const [sent, { scene, takebacks }] = [this.#session.move(move), this.#table];
    if (move.ply === scene.ply && move.takebacks === takebacks) this.#board.play(move.move);
    return sent;
  }

  /** @param {string} move */
  #onMove(move) {
    if (this.#session.pending) return;
    this.#board.overlay = {};
    if (this.#scratch.scene) return this.#scratch.play(move);
    if (this.#confirmation.isOn) this.#confirmation.move = move;
    else this.#send(move);
    if (this.#confirmation.move || !this.#session.connected) this.#render();
  }

  /** @param {string} move */
  #send(move) {
    const { scene, takebacks } = this.#table;
    this.#session.move({ ply: scene.ply, takebacks, move });
  }

  /** Whether the board shows a move that no scene has borne out yet. */
  get #isAhead() {
    return Boolean(this.#session.pending || this.#confirmation.move || this.#scratch.isLoading);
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
    if (!isMyMove(table) || becameMine || table.takebacks !== before.takebacks)
      this.#confirmation.move = null;
    if (table.you.length !== before.you.length) noticeVisitor();
    const sound = soundOfChange(before, table);
    if (sound) playSound(sound);
    this.#render();
    dispatchEvent(new CustomEvent("table", { detail: { before, table } }));
  }

  /** @param {number} ply */
  #view(ply) {
    if (this.#isAhead || this.#scratch.scene) return;
    this.#viewing = ply < this.#table.scene.ply ? ply : null;
    this.#render();
  }

  #render() {
    const [table, board, viewing] = [this.#table, this.#board, this.#viewing];
    this.#scenes.remember(table);
    this.#scratch.update(table);
    this.#options.update(table);
    const tried = this.#scratch.scene;
    board.names = isLocal(table) ? [] : table.seats.map((_, index) => nameOf(table, index + 1));
    board.movable = viewing === null && (tried !== null || isMyMove(table));
    if (viewing !== null) this.#showEarlier(viewing);
    else if (!this.#isAhead) this.#showScene(tried ?? table.scene);

    this.#players.update(table, this.#receivedAt, board);
    this.#status.update(table, viewing, this.#scratch.interlude ?? this.#confirmation.interlude);
    this.#actions.update(table);
    this.#moves.update(table, viewing ?? table.scene.ply, board);
    this.#invitation.update(table);
    this.#chat.update(table);
    this.#typing.hidden = table.you.length === 0 || table.status !== "playing";
    const mode = tried ? "scratch" : this.#confirmation.move && "confirm";
    set(this, { "data-status": table.status, "data-mode": mode });
    setTitleNote(isMyMove(table) && !isLocal(table) ? t("table-turn-you") : "");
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

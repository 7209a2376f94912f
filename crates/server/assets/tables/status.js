import { button, el, fill, set } from "../web/dom.js";
import { address } from "../web/server.js";
import { watchOwnTables } from "../web/visitor.js";
import { sentence, sentences } from "../web/words.js";
import { t } from "../words/table.js";
import { awaitsMove, hasLiveClock, isLocal, isMyMove, mySeatsInPlay } from "./facts.js";
import { describeOffer, describeOut, standing } from "./wording.js";

/** @import { Session } from "./session.js" */
/** @import { Table } from "./types.js" */

/**
 * What stands in for the state of the game, while the person is busy with something else.
 * @typedef {{ headline: string, detail: string, buttons: HTMLElement[] }} Interlude
 */

/** Whose move it is or how the game ended, with the buttons that answer it. */
export class Status {
  #headline = el("h2");
  #detail = el("p");
  /** The board announces moves and their results; this announces the rest. */
  #voice = el("div", { class: "visually-hidden", role: "status" });
  /** Leads to the most urgent of the viewer's other games. */
  #next = el("a", { class: "button primary", hidden: true }, t("table-next-game"));
  #mayMoveOn = false;
  #interlude = el("div", { class: "answers" });
  #buttons;
  #session;

  /**
   * @param {Session} session
   * @param {() => void} backToTheGame
   */
  constructor(session, backToTheGame) {
    this.#session = session;
    const primary = { class: "primary" };
    this.#buttons = {
      accept: button(
        t("table-accept"),
        () => session.ask(session.table.offer?.kind ?? "refuse"),
        primary,
      ),
      decline: button(t("table-decline"), () => session.ask("refuse")),
      withdraw: button(t("table-withdraw"), () => session.ask("refuse")),
      back: button(t("table-back"), backToTheGame, primary),
      again: button(t("table-play-again"), () => session.playAgain(), primary),
      fresh: button(
        t("table-new-game"),
        () => location.assign(address(`/new?game=${session.table.scene.game}`)),
        primary,
      ),
    };
    this.element = el(
      "section",
      { class: "status", "aria-label": t("table-state") },
      el("tilt-gauge", { for: "board", hidden: true }),
      el("div", { class: "words" }, this.#headline, this.#detail),
      el(
        "div",
        { class: "answers" },
        el("move-buttons", { for: "board" }),
        ...Object.values(this.#buttons),
        this.#next,
      ),
      this.#interlude,
      this.#voice,
    );
    watchOwnTables(({ tables }) => {
      const next = tables.find((it) => it.id !== session.table.id && awaitsMove(it));
      set(this.#next, { href: next && `/t/${next.id}`, hidden: !next || !this.#mayMoveOn });
    });
  }

  /**
   * @param {Table} table
   * @param {number | null} viewing the earlier ply on the board, if it is not the newest
   * @param {Interlude | null} interlude
   */
  update(table, viewing, interlude) {
    const { offer, status, you } = table;
    const hasEnded = status === "over" || status === "aborted";
    // The result stands whether or not the line does.
    const isCutOff = !this.#session.connected && !hasEnded;
    let { headline, detail } = standing(table, viewing);
    const now = standing(table, null);
    const isSpoken = status === "playing" || table.scene.ranks;
    let news = isSpoken ? describeOut(table) : sentences(sentence(now.headline), now.detail);

    const inPlay = mySeatsInPlay(table);
    const agreed = inPlay.every((seat) => seat === offer?.by || offer?.agreed.includes(seat));
    const looksBack = viewing !== null && status === "playing";
    const wasPlayed = status === "over" || table.fallen !== null;
    const canRepeat = wasPlayed && table.can.rematch && !table.event;
    const rematchOffered = canRepeat && table.rematch_open && !isLocal(table);
    if (offer) news = detail = describeOffer(table, offer);
    if (rematchOffered) {
      news = t("table-rematch-open");
      detail = sentences(detail, news);
    }
    if (isCutOff) {
      news = headline = t("table-reconnecting");
      detail = this.#session.pending ? t("table-will-send") : t("table-cut-off");
    }
    if (interlude) {
      ({ headline, detail } = interlude);
      news = sentences(headline, detail);
    }
    const buttons = interlude?.buttons ?? [];
    if (this.#interlude.firstChild !== (buttons[0] ?? null)) fill(this.#interlude, ...buttons);
    fill(this.#headline, headline);
    fill(this.#detail, detail);
    if (this.#voice.textContent !== news) fill(this.#voice, news);

    const { accept, decline, withdraw, back, again, fresh } = this.#buttons;
    accept.hidden = decline.hidden = !offer || agreed;
    withdraw.hidden = !offer || !agreed || inPlay.length === 0;
    back.hidden = !looksBack || Boolean(offer);
    again.hidden = !canRepeat;
    const wantsAnother = status === "aborted" || (hasEnded && you.length > 0);
    fresh.hidden = !wantsAnother || canRepeat || Boolean(table.event);
    if (interlude) for (const it of Object.values(this.#buttons)) it.hidden = true;
    const isNeeded = isMyMove(table) || (inPlay.length > 0 && hasLiveClock(table));
    const isBusy = interlude || looksBack || !accept.hidden || status === "waiting";
    this.#mayMoveOn = you.length > 0 && !isNeeded && !isBusy;
    this.#next.hidden = !this.#mayMoveOn || !this.#next.href;
    this.#next.classList.toggle("primary", !hasEnded);
    fill(
      again,
      isLocal(table)
        ? t("table-play-again")
        : rematchOffered
          ? t("table-join-rematch")
          : t("table-rematch"),
    );
    const won = you.length === 1 && table.ranks?.includes(2) && table.ranks[you[0] - 1] === 1;
    const mood = won ? "won" : isMyMove(table) && !looksBack && "act";
    set(this.element, { "data-mood": isCutOff && !interlude ? "trouble" : mood });
  }
}

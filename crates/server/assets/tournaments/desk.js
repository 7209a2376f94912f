import { confirmed } from "../web/confirm.js";
import { copy } from "../web/copy.js";
import { button, el, fill, set } from "../web/dom.js";
import { loopbackWarning } from "../web/loopback.js";
import { visitor } from "../web/visitor.js";
import { counted } from "../web/words.js";
import { ownGame, ownGames } from "./feed.js";
import { countdown, dateAndTime, together } from "./words.js";

/** @import { Feed } from "./feed.js" */
/** @import { Tournament } from "./types.js" */

/** @param {Tournament} tournament */
function headline({ status, round, rounds, standings, next_round_in, league, pairings }) {
  if (status === "open") return "Open for entries";
  if (status === "cancelled") return "Cancelled";
  const games = pairings.flatMap((it) => it.games);
  if (status === "running" && league)
    return `${games.filter((game) => game.points).length} of ${counted(games.length, "game")} played`;
  if (status === "running")
    return `Round ${round} of ${rounds}${next_round_in == null ? "" : " is over"}`;
  const winners = standings.filter((it) => it.place === 1).map((it) => it.name);
  if (winners.length > 3) return `${winners.length} players share first place`;
  if (winners.length > 1) return `${together(winners)} share first place`;
  const isLevel = standings[1]?.points === standings[0]?.points;
  return `${together(winners)} wins${isLevel ? " on tie-break" : ""}`;
}

/**
 * What the viewer should know or do now.
 * @param {Tournament} tournament
 */
function advice(tournament) {
  const { status, starts, you, host, standings, pairings, round, rounds, clock } = tournament;
  const called = clock.days ? "" : " Keep this tab on the site, and it takes you to each game.";
  if (status === "cancelled") return "This tournament never started.";
  if (status === "over")
    return `${counted(standings.length, "player")}, ${counted(rounds, "round")}.`;
  if (tournament.barred && !ownGame(tournament))
    return "The organiser has removed you, and only they can let you back in.";
  if (status === "open") {
    const byHand = host
      ? "Send the link to your players, and start when all are in."
      : "The organiser starts it.";
    const start = starts ? `It starts on ${dateAndTime(starts)}.` : byHand;
    return you == null ? start : `You are in. ${start}${called}`;
  }
  const own = ownGames(tournament).length;
  if (own > 0) return own > 1 ? `You have ${own} games on.` : "Your game is on.";
  if (tournament.league) return "It ends with its last game.";
  const attendance = you == null ? null : standings[you].attendance;
  if (attendance === "no-show")
    return "You missed your game, so you are out of the next rounds until you come back.";
  if (attendance === "withdrawn") return "You are out of the next rounds until you come back.";
  const { games, byes } = pairings[round - 1];
  const playing = games.filter((game) => !game.points).length;
  const progress = playing > 0 ? `Waiting for ${counted(playing, "game")} to end.` : "";
  const bye = you != null && playing > 0 && byes.includes(you) ? "You have a bye. " : "";
  return `${bye}${progress}${you != null && round < rounds ? called : ""}`.trim();
}

/** The card that says how the tournament stands, with what the viewer can do about it. */
export class Desk {
  #headline = el("h2");
  #advice = el("p");
  #timer = el("p", { class: "timer", role: "timer" });
  #link = el("input", { readonly: true, "aria-label": "Link to this tournament" });
  #code = el("img");
  #invitation;
  #controls;
  #feed;
  #round = 0;

  /** @param {Feed} feed */
  constructor(feed) {
    this.#feed = feed;
    this.#link.value = location.origin + location.pathname;
    this.#link.addEventListener("focus", () => this.#link.select());
    const copyLink = button("Copy link", () => copy(this.#link, "link"));
    const code = `/qr.svg?${new URLSearchParams({ link: this.#link.value })}`;
    this.#invitation = el(
      "div",
      { class: "invitation" },
      el(
        "div",
        { class: "stack" },
        el("div", { class: "row" }, this.#link, copyLink),
        loopbackWarning(),
      ),
      this.#code,
    );
    set(this.#code, { loading: "lazy", alt: "The link as a QR code", src: code });

    /** @type {(action: "withdraw" | "end", question: string, yes: string) => () => unknown} */
    const askFirst = (action, question, yes) => async () =>
      (await confirmed(question, yes)) && feed.ask(action);
    const [primary, danger] = [{ class: "primary" }, { class: "danger" }];
    this.#controls = {
      play: el("a", { class: "button primary" }, "Go to your game"),
      signIn: el(
        "a",
        { class: "button primary", href: `/account?next=${location.pathname}` },
        "Sign in or sign up to join",
      ),
      takeName: el(
        "a",
        { class: "button", href: `/account?next=${location.pathname}#sign-up` },
        "Choose a name",
      ),
      join: button("Join", () => feed.ask("join"), primary),
      asGuest: button("Join as a guest", () => feed.ask("join")),
      comeBack: button("Come back", () => feed.ask("join"), primary),
      start: button("Start the tournament", () => feed.ask("start"), primary),
      hurry: button("Start the next round now", () => feed.ask("start")),
      leave: button("Leave", () => feed.ask("withdraw"), danger),
      withdraw: button(
        "Withdraw",
        askFirst("withdraw", "Withdraw from this tournament?", "Withdraw"),
        danger,
      ),
      cancel: button(
        "Cancel the tournament",
        askFirst("end", "Cancel this tournament?", "Call it off"),
        danger,
      ),
      end: button(
        "End early",
        askFirst("end", "Call off the rounds that have not begun?", "End early"),
        danger,
      ),
    };
    this.element = el(
      "section",
      { class: "card stack desk", "aria-label": "State of the tournament" },
      el(
        "div",
        { class: "row apart" },
        el("div", { role: "status" }, this.#headline, this.#advice),
        this.#timer,
      ),
      this.#invitation,
      el("div", { class: "row controls" }, ...Object.values(this.#controls)),
    );
    setInterval(() => this.#tick(), 500);
  }

  /** @param {Tournament} tournament */
  update(tournament) {
    const { status, format, you, host, standings, round, rounds, rated, barred } = tournament;
    /** @type {[HTMLElement, string][]} */
    const texts = [
      [this.#headline, headline(tournament)],
      [this.#advice, advice(tournament)],
    ];
    for (const [element, text] of texts) if (element.textContent !== text) fill(element, text);
    this.#round = round;
    this.#tick();

    const [open, hasRoundsLeft] = [status === "open", status === "running" && round < rounds];
    const mayJoin = you == null && !barred && (open || (hasRoundsLeft && format === "swiss"));
    const hasAccount = Boolean(visitor && !visitor.guest);
    const present = you != null && standings[you].attendance === "present";
    const own = ownGames(tournament);
    /** @type {Record<string, boolean>} */
    const offered = {
      play: own.length > 0,
      signIn: mayJoin && !hasAccount,
      takeName: you != null && !hasAccount,
      join: mayJoin && hasAccount,
      asGuest: mayJoin && !hasAccount && !rated,
      comeBack: hasRoundsLeft && you != null && !present && !barred,
      start: host && open,
      hurry: host && tournament.next_round_in != null,
      leave: open && present,
      withdraw: (hasRoundsLeft || (tournament.league && own.length > 0)) && present,
      cancel: host && open,
      end: host && hasRoundsLeft,
    };
    for (const [name, control] of Object.entries(this.#controls)) control.hidden = !offered[name];
    this.#controls.play.href = own.length > 1 ? "/" : `/t/${own[0]?.table}`;
    this.#controls.play.textContent = own.length > 1 ? "Go to your games" : "Go to your game";
    this.#controls.join.classList.toggle("primary", !host);
    this.#code.hidden = !host;
    this.#invitation.hidden = !open || (!host && you == null);
  }

  #tick() {
    const wait = this.#feed.untilNextRound;
    this.#timer.hidden = wait === null;
    fill(this.#timer, `Round ${this.#round + 1} in `, el("b", {}, countdown(wait ?? 0)));
  }
}

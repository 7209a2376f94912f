import { confirmed } from "../web/confirm.js";
import { copy } from "../web/copy.js";
import { button, el, fill, set } from "../web/dom.js";
import { loopbackWarning } from "../web/loopback.js";
import { visitor } from "../web/visitor.js";
import { dayAndTime, sentence, sentences, series } from "../web/words.js";
import { parts, t } from "../words/tournament.js";
import { ownGame, ownGames } from "./feed.js";
import { countdown, together } from "./words.js";

/** @import { Feed } from "./feed.js" */
/** @import { Tournament } from "./types.js" */

/** @param {Tournament} tournament */
function headline({ status, round, rounds, standings, next_round_in, league, pairings }) {
  if (status === "open") return t("tournament-open");
  if (status === "cancelled") return t("tournament-cancelled");
  const games = pairings.flatMap((it) => it.games);
  if (status === "running" && league)
    return t("tournament-played", {
      played: games.filter((game) => game.points).length,
      count: games.length,
    });
  if (status === "running")
    return t(next_round_in == null ? "tournament-round-of" : "tournament-round-over", {
      round,
      rounds,
    });
  const winners = standings.filter((it) => it.place === 1);
  if (winners.length > 3) return t("tournament-many-share", { count: winners.length });
  if (winners.length > 1) return t("tournament-share", { names: together(winners) });
  const isLevel = standings[1]?.points === standings[0]?.points;
  return t(isLevel ? "tournament-wins-tie" : "tournament-wins", { name: together(winners) });
}

/**
 * What the viewer should know or do now.
 * @param {Tournament} tournament
 */
function advice(tournament) {
  const { status, starts, you, host, standings, pairings, round, rounds, clock } = tournament;
  const called = !clock.days && t("tournament-keep-tab");
  if (status === "cancelled") return t("tournament-never-started");
  if (status === "over")
    return sentence(
      series([
        t("tournament-player-count", { count: standings.length }),
        t("tournament-round-count", { count: rounds }),
      ]),
    );
  if (tournament.barred && !ownGame(tournament)) return t("tournament-barred");
  if (status === "open") {
    const byHand = host ? t("tournament-send-link") : t("tournament-organiser-starts");
    const start = starts ? t("tournament-starts", { when: dayAndTime(starts) }) : byHand;
    return you == null ? start : sentences(t("tournament-you-are-in"), start, called);
  }
  const own = ownGames(tournament).length;
  if (own > 0) return t("tournament-games-on", { count: own });
  if (tournament.league) return t("tournament-league-ends");
  const attendance = you == null ? null : standings[you].attendance;
  if (attendance === "no-show") return t("tournament-missed");
  if (attendance === "withdrawn") return t("tournament-withdrew");
  const { games, byes } = pairings[round - 1];
  const playing = games.filter((game) => !game.points).length;
  return sentences(
    you != null && playing > 0 && byes.includes(you) && t("tournament-your-bye"),
    playing > 0 && t("tournament-waiting", { count: playing }),
    you != null && round < rounds && called,
  );
}

/** The card that says how the tournament stands, with what the viewer can do about it. */
export class Desk {
  #headline = el("h2");
  #advice = el("p");
  #timer = el("p", { class: "timer", role: "timer" });
  #link = el("input", { readonly: true, "aria-label": t("tournament-link") });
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
    const copyLink = button(t("tournament-copy-link"), () => copy(this.#link, "link"));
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
    set(this.#code, { loading: "lazy", alt: t("tournament-code"), src: code });

    /** @type {(action: "withdraw" | "end", question: string, yes: string) => () => unknown} */
    const askFirst = (action, question, yes) => async () =>
      (await confirmed(question, yes)) && feed.ask(action);
    const [primary, danger] = [{ class: "primary" }, { class: "danger" }];
    this.#controls = {
      play: el("a", { class: "button primary" }, t("tournament-go-game")),
      signIn: el(
        "a",
        { class: "button primary", href: `/account?next=${location.pathname}` },
        t("tournament-sign-in"),
      ),
      takeName: el(
        "a",
        { class: "button", href: `/account?next=${location.pathname}#sign-up` },
        t("tournament-take-name"),
      ),
      join: button(t("tournament-join"), () => feed.ask("join"), primary),
      asGuest: button(t("tournament-as-guest"), () => feed.ask("join")),
      comeBack: button(t("tournament-come-back"), () => feed.ask("join"), primary),
      start: button(t("tournament-start"), () => feed.ask("start"), primary),
      hurry: button(t("tournament-hurry"), () => feed.ask("start")),
      leave: button(t("tournament-leave"), () => feed.ask("withdraw"), danger),
      withdraw: button(
        t("tournament-withdraw"),
        askFirst("withdraw", t("tournament-ask-withdraw"), t("tournament-withdraw")),
        danger,
      ),
      cancel: button(
        t("tournament-cancel"),
        askFirst("end", t("tournament-ask-cancel"), t("tournament-call-off")),
        danger,
      ),
      end: button(
        t("tournament-end"),
        askFirst("end", t("tournament-ask-end"), t("tournament-end")),
        danger,
      ),
    };
    this.element = el(
      "section",
      { class: "card stack desk", "aria-label": t("tournament-state") },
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
    this.#controls.play.textContent =
      own.length > 1 ? t("tournament-go-games") : t("tournament-go-game");
    this.#controls.join.classList.toggle("primary", !host);
    this.#code.hidden = !host;
    this.#invitation.hidden = !open || (!host && you == null);
  }

  #tick() {
    const wait = this.#feed.untilNextRound;
    this.#timer.hidden = wait === null;
    const time = el("b", {}, countdown(wait ?? 0));
    fill(this.#timer, ...parts("tournament-round-in", { round: this.#round + 1, time }));
  }
}

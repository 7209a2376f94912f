import { confirmed } from "../web/confirm.js";
import { button, el, picture } from "../web/dom.js";
import { counted } from "../web/words.js";
import { profileLink, score, TIE_BREAKS } from "./words.js";

/** @import { Child } from "../web/dom.js" */
/** @import { Feed } from "./feed.js" */
/** @import { Standing, Tournament } from "./types.js" */

const NOTES = { present: "", withdrawn: "withdrawn", "no-show": "absent" };

/** @type {(content: Child, extra?: string) => HTMLElement} */
const figure = (content, extra = "") => el("td", { class: `figure ${extra}` }, content);

/** @type {(name: Child, extra?: string) => HTMLElement} */
const column = (name, extra = "") => el("th", { scope: "col", class: extra }, name);

const unseen = (/** @type {string} */ text) => el("span", { class: "visually-hidden" }, text);

/**
 * @param {Standing} player
 * @param {Feed} feed
 */
function withdrawButton({ name, entry }, feed) {
  const question = `Withdraw ${name}? They stay out until you let them back in.`;
  const withdraw = async () =>
    (await confirmed(question, "Withdraw")) && feed.ask("withdraw", { entry });
  const label = `Withdraw ${name}`;
  return button(picture("icon-close"), withdraw, {
    class: "quiet",
    "aria-label": label,
    title: label,
  });
}

/**
 * @param {Tournament["removed"][number]} player
 * @param {Feed} feed
 */
const readmission = ({ name, entry }, feed) =>
  el(
    "div",
    { class: "row apart" },
    el("span", { class: "muted" }, `You removed ${name}.`),
    button("Let back in", () => feed.ask("readmit", { entry }), {
      "aria-label": `Let back in: ${name}`,
    }),
  );

/**
 * The entrants, and from the start their places, points and tie-breaks.
 * @param {Tournament} tournament
 * @param {Feed} feed
 * @returns {Child[]}
 */
export function standings(tournament, feed) {
  const { standings: players, status, host, you, round, tie_breaks, removed } = tournament;
  const manages = host && (status === "open" || status === "running");
  const readmissions = manages ? removed.map((player) => readmission(player, feed)) : [];
  const heading = el("h2", {}, round > 0 ? "Standings" : counted(players.length, "player"));
  if (players.length === 0)
    return [
      el("h2", {}, "Players"),
      el("p", { class: "empty" }, "Nobody has joined yet."),
      ...readmissions,
    ];
  const tieBreaks = round > 0 ? tie_breaks.map((name) => TIE_BREAKS[name]) : [];

  const head = el(
    "tr",
    {},
    column(unseen(round > 0 ? "Place" : "Number"), "place"),
    column("Player"),
    column(round > 0 ? "Points" : "Rating", "figure"),
    ...tieBreaks.map(([short, title]) => column(el("abbr", { title }, short), "figure tie-break")),
    manages && column(unseen("Withdraw"), "tool"),
  );
  const rows = players.map((player, index) => {
    const note = [player.bot && "bot", NOTES[player.attendance]].filter(Boolean).join(", ");
    return el(
      "tr",
      { class: index === you && "own" },
      el("td", { class: "place" }, String(round > 0 ? player.place : index + 1)),
      el("th", { scope: "row" }, profileLink(player), note !== "" && el("small", {}, ` ${note}`)),
      round > 0
        ? figure(score(player.points), "points")
        : figure(String(player.rating ?? ""), "muted"),
      ...tieBreaks.map((_, which) => figure(score(player.tie_breaks[which]), "tie-break muted")),
      manages &&
        el(
          "td",
          { class: "tool" },
          !removed.some((it) => it.entry === player.entry) && withdrawButton(player, feed),
        ),
    );
  });
  const legend = tieBreaks.map(([, name, meaning]) => `${name} (${meaning})`).join(", then ");
  return [
    heading,
    el("div", { class: "sheet" }, el("table", {}, el("thead", {}, head), el("tbody", {}, ...rows))),
    round > 0 && el("p", { class: "muted small" }, `Ties are broken by ${legend}.`),
    ...readmissions,
  ];
}

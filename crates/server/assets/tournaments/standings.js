import { confirmed } from "../web/confirm.js";
import { button, el, picture } from "../web/dom.js";
import { playerName } from "../web/words.js";
import { t } from "../words/tournament.js";
import { profileLink, score, tieBreak } from "./words.js";

/** @import { Child } from "../web/dom.js" */
/** @import { Feed } from "./feed.js" */
/** @import { Standing, Tournament } from "./types.js" */

const NOTES = {
  present: "",
  withdrawn: t("tournament-withdrawn"),
  "no-show": t("tournament-absent"),
};

/** @type {(content: Child, extra?: string) => HTMLElement} */
const figure = (content, extra = "") => el("td", { class: `figure ${extra}` }, content);

/** @type {(name: Child, extra?: string) => HTMLElement} */
const column = (name, extra = "") => el("th", { scope: "col", class: extra }, name);

const unseen = (/** @type {string} */ text) => el("span", { class: "visually-hidden" }, text);

/**
 * @param {Standing} player
 * @param {Feed} feed
 */
function withdrawButton(player, feed) {
  const [name, { entry }] = [playerName(player.name), player];
  const question = t("tournament-ask-remove", { name });
  const withdraw = async () =>
    (await confirmed(question, t("tournament-remove"))) && feed.ask("withdraw", { entry });
  const label = t("tournament-remove-named", { name });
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
    el("span", { class: "muted" }, t("tournament-removed", { name: playerName(name) })),
    button(t("tournament-readmit"), () => feed.ask("readmit", { entry }), {
      "aria-label": t("tournament-readmit-named", { name: playerName(name) }),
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
  const heading = el(
    "h2",
    {},
    round > 0 ? t("tournament-standings") : t("tournament-player-count", { count: players.length }),
  );
  if (players.length === 0)
    return [
      el("h2", {}, t("tournament-players")),
      el("p", { class: "empty" }, t("tournament-nobody")),
      ...readmissions,
    ];
  const tieBreaks = round > 0 ? tie_breaks.map(tieBreak) : [];

  const head = el(
    "tr",
    {},
    column(unseen(round > 0 ? t("tournament-place") : t("tournament-number")), "place"),
    column(t("tournament-player")),
    column(round > 0 ? t("tournament-points") : t("tournament-rating"), "figure"),
    ...tieBreaks.map(({ short, name }) =>
      column(el("abbr", { title: name }, short), "figure tie-break"),
    ),
    manages && column(unseen(t("tournament-remove")), "tool"),
  );
  const rows = players.map((player, index) => {
    const note = [player.bot && t("tournament-bot"), NOTES[player.attendance]]
      .filter(Boolean)
      .join(", ");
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
  const rules = tieBreaks.reduce(
    (before, { meaning: rule }) => (before ? t("tournament-then", { before, rule }) : rule),
    "",
  );
  return [
    heading,
    el("div", { class: "sheet" }, el("table", {}, el("thead", {}, head), el("tbody", {}, ...rows))),
    round > 0 && el("p", { class: "muted small" }, t("tournament-ties", { rules })),
    ...readmissions,
  ];
}

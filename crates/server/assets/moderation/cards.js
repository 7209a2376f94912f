// What moderators look at.

import { miniature } from "../board/miniature.js";
import { request } from "../web/api.js";
import { button, el, fill, picture } from "../web/dom.js";
import { toastError } from "../web/toast.js";
import { dayAndTime, playerName } from "../web/words.js";
import { t } from "../words/mod.js";
import { act, playerActs } from "./acts.js";

/** @import { Child } from "../web/dom.js" */
/** @typedef {import("api").components["schemas"]} Schemas */

/** @param {Child[]} children */
export const card = (...children) => el("article", { class: "card stack" }, ...children);

/** @param {Schemas["Agreement"]} agreement */
const describeAgreement = ({ games, moves, matched }) =>
  moves === 0 ? t("mod-no-moves") : t("mod-agreement", { matched, moves, games });

/** @param {Schemas["ModeratedPlayer"]} about */
export function player(about) {
  const { id, guest, closed, muted, moderator, bot, created } = about;
  const name = playerName(about.name);
  const notes = [
    t("mod-since", { when: dayAndTime(created) }),
    moderator && t("mod-moderator"),
    bot && t("mod-bot"),
    closed && t("mod-closed"),
    muted && t("mod-muted", { when: dayAndTime(muted) }),
  ];
  const hint = el("p", { class: "small", role: "status" });
  const compare = () => {
    fill(hint, t("mod-comparing"));
    const asked = request("GET", `/api/mod/players/${id}/agreement`);
    asked.then((it) => fill(hint, describeAgreement(it)), toastError);
  };
  const profile = !guest && !closed && `/players/${encodeURIComponent(name)}`;
  return [
    el("h2", {}, profile ? el("a", { href: profile }, name) : name),
    el("p", { class: "muted small" }, notes.filter(Boolean).join(" · ")),
    el("div", { class: "row" }, ...playerActs(about), !guest && button(t("mod-compare"), compare)),
    hint,
  ];
}

/**
 * @param {string} table
 * @param {Schemas["Evidence"]} evidence
 */
export function game(table, { scene, chat }) {
  const lines = chat.map(({ number, name: speaker, text }) => {
    const name = playerName(speaker);
    const label = t("mod-remove-message", { name });
    const remove = () =>
      act(label, { act: "remove-message", table, message: number }, [el("q", {}, text)]);
    const tool = button(picture("icon-remove"), remove, {
      class: "quiet",
      "aria-label": label,
      title: label,
    });
    return el("li", {}, el("p", {}, el("b", {}, name), " ", el("bdi", {}, text)), tool);
  });
  return el(
    "div",
    { class: "evidence" },
    el(
      "a",
      { class: "miniature", href: `/t/${table}`, "aria-label": t("mod-open-game") },
      miniature(scene, 1),
    ),
    lines.length > 0 ? el("ul", {}, ...lines) : el("p", { class: "muted" }, t("mod-no-chat")),
  );
}

/**
 * @param {Schemas["Report"]} report
 * @param {boolean} isOpen
 */
export function report({ id, reporter, text, created, about, table, game: evidence }, isOpen) {
  const settle = () => act(t("mod-settle-report"), { act: "settle-report", report: id });
  return card(
    ...player(about),
    el(
      "blockquote",
      {},
      el("bdi", {}, text),
      el(
        "footer",
        { class: "muted small" },
        `${playerName(reporter ?? "Former player")} · ${dayAndTime(created)}`,
      ),
    ),
    table && evidence && game(table, evidence),
    isOpen && el("div", { class: "row" }, button(t("mod-settle"), settle, { class: "primary" })),
  );
}

/** @param {Schemas["Act"]} entry */
export function logged({ moderator, act: kind, target, detail, reason, created }) {
  const words = t(`mod-log-${kind === "mute" && detail === "0" ? "unmute" : kind}`, {
    who: moderator ? playerName(moderator) : t("mod-host"),
    target: playerName(target ?? ""),
    detail: detail ?? "",
    count: Number(detail),
  });
  const note = [dayAndTime(created), reason].filter(Boolean).join(" · ");
  return el("div", { class: "entry" }, el("p", {}, words), el("p", { class: "muted small" }, note));
}

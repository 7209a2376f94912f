// What moderators look at.

import { miniature } from "../board/miniature.js";
import { request } from "../web/api.js";
import { button, el, fill, picture } from "../web/dom.js";
import { toastError } from "../web/toast.js";
import { act, playerActs } from "./acts.js";

/** @import { Child } from "../web/dom.js" */
/** @typedef {import("api").components["schemas"]} Schemas */

/** @param {number} moment */
const when = (moment) =>
  new Date(moment).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** @param {Child[]} children */
export const card = (...children) => el("article", { class: "card stack" }, ...children);

/** @param {Schemas["Agreement"]} agreement */
const describeAgreement = ({ games, moves, matched }) =>
  moves === 0
    ? "There are no rated moves to compare."
    : `${matched} of ${moves} free moves in the last ${games} rated games are the engine’s. This is a hint and no verdict: strong players and short games match often.`;

/** @param {Schemas["ModeratedPlayer"]} about */
export function player(about) {
  const { id, name, guest, closed, muted, moderator, bot, created } = about;
  const notes = [
    `Here since ${when(created)}`,
    moderator && "Moderator",
    bot && "Bot",
    closed && "Closed",
    muted && `Muted until ${when(muted)}`,
  ];
  const hint = el("p", { class: "small", role: "status" });
  const compare = () => {
    fill(hint, "Comparing…");
    const asked = request("GET", `/api/mod/players/${id}/agreement`);
    asked.then((it) => fill(hint, describeAgreement(it)), toastError);
  };
  const profile = !guest && !closed && `/players/${encodeURIComponent(name)}`;
  return [
    el("h2", {}, profile ? el("a", { href: profile }, name) : name),
    el("p", { class: "muted small" }, notes.filter(Boolean).join(" · ")),
    el(
      "div",
      { class: "row" },
      ...playerActs(about),
      !guest && button("Compare with the engine", compare),
    ),
    hint,
  ];
}

/**
 * @param {string} table
 * @param {Schemas["Evidence"]} evidence
 */
export function game(table, { scene, chat }) {
  const lines = chat.map(({ number, name, text }) => {
    const label = `Remove the message of ${name}`;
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
      { class: "miniature", href: `/t/${table}`, "aria-label": "Open the game" },
      miniature(scene, 1),
    ),
    lines.length > 0
      ? el("ul", {}, ...lines)
      : el("p", { class: "muted" }, "Nobody has said anything."),
  );
}

/**
 * @param {Schemas["Report"]} report
 * @param {boolean} isOpen
 */
export function report({ id, reporter, text, created, about, table, game: evidence }, isOpen) {
  const settle = () => act("Settle the report", { act: "settle-report", report: id });
  return card(
    ...player(about),
    el(
      "blockquote",
      {},
      el("bdi", {}, text),
      el("footer", { class: "muted small" }, `${reporter ?? "Former player"} · ${when(created)}`),
    ),
    table && evidence && game(table, evidence),
    isOpen && el("div", { class: "row" }, button("Settle", settle, { class: "primary" })),
  );
}

/** @param {Schemas["Act"]} entry */
export function logged({ moderator, act: kind, target, detail, reason, created }) {
  const who = moderator ?? "The host";
  /** @type {Record<string, string>} */
  const sentences = {
    rename: `${who} renamed ${target} to ${detail}.`,
    mute:
      detail === "0" ? `${who} unmuted ${target}.` : `${who} muted ${target} for ${detail} days.`,
    close: `${who} closed the account of ${target}.`,
    refund: `${who} closed the account of ${target}, and refunded ${detail} losses.`,
    reopen: `${who} reopened the account of ${target}.`,
    "reset-password": `${who} let ${target} have a new password.`,
    "remove-message": `${who} removed a message of ${target}: “${detail}”`,
    "remove-tournament": `${who} removed the tournament “${target}”.`,
    "remove-study": `${who} removed the study “${target}”.`,
    "settle-report": `${who} settled a report about ${target}.`,
    invite: `${who} made an invitation for ${detail}.`,
    promote: `${who} made ${target} a moderator.`,
    demote: `${who} made ${target} an ordinary player.`,
  };
  const note = [when(created), reason].filter(Boolean).join(" · ");
  return el(
    "div",
    { class: "entry" },
    el("p", {}, sentences[kind]),
    el("p", { class: "muted small" }, note),
  );
}

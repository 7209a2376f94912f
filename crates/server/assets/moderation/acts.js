// What a moderator can do, as buttons. Each asks why, for the log.

import { request } from "../web/api.js";
import { ask, field } from "../web/ask.js";
import { copy } from "../web/copy.js";
import { button, el } from "../web/dom.js";

/** @import { Child } from "../web/dom.js" */
/** @typedef {import("api").components["schemas"]} Schemas */

/** @param {string} path */
function showLink(path) {
  const link = el("input", { readonly: true, value: location.origin + path });
  const controls = [field("It is shown only this once.", link)];
  ask("Pass this link on", controls, "Copy link", () => copy(link, "link"));
}

/**
 * Asks, acts, and tells the page by an `acted` event on the window.
 * @param {string} title
 * @param {{ act: string } & Record<string, unknown>} measure
 * @param {Child[]} controls
 * @param {(fields: Record<string, string>) => object} details from those controls
 */
export function act(title, measure, controls = [], details = () => ({})) {
  const why = el("input", { name: "reason", required: true, autocomplete: "off" });
  ask(title, [...controls, field("Reason, for the log", why)], "Confirm", async (fields) => {
    const body = { ...measure, ...details(fields), reason: fields.reason };
    const { link } = await request("POST", "/api/mod/acts", body);
    if (link) showLink(link);
    dispatchEvent(new Event("acted"));
  });
}

/** @type {(label: string, name: string, value: number) => HTMLElement} */
const count = (label, name, value) =>
  field(label, el("input", { type: "number", name, value, min: 0, required: true }));

export const invite = () =>
  act("Make an invitation", { act: "invite" }, [count("People", "places", 1)], (it) => ({
    places: Number(it.places),
  }));

/** @param {Schemas["ModeratedPlayer"]} about */
export function playerActs({ id: player, name, guest, closed, muted, moderator }) {
  if (moderator) return [];
  const rename = () => {
    const input = el("input", { name: "name", required: true, autocomplete: "off" });
    act(`Rename ${name}`, { act: "rename", player }, [field("New name", input)], (it) => ({
      name: it.name,
    }));
  };
  const mute = () =>
    act(`Mute ${name}`, { act: "mute", player }, [count("Days", "days", 7)], (it) => ({
      days: Number(it.days),
    }));
  const close = () => {
    const box = el("input", { type: "checkbox", name: "refund" });
    const refund = el("label", { class: "option" }, box, "A cheat: refund what opponents lost");
    act(`Close the account of ${name}`, { act: "close", player }, [!guest && refund], (it) => ({
      refund: "refund" in it,
    }));
  };
  const unmute = () => act(`Unmute ${name}`, { act: "mute", player, days: 0 });
  const reset = () => act(`Make a password link for ${name}`, { act: "reset-password", player });
  const reopen = () => act(`Reopen the account of ${name}`, { act: "reopen", player });
  return [
    !guest && button("Rename", rename),
    !closed && (muted ? button("Unmute", unmute) : button("Mute", mute)),
    !closed && !guest && button("Password link", reset),
    closed ? button("Reopen", reopen) : button("Close", close, { class: "danger" }),
  ];
}

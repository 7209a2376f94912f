// What a moderator can do, as buttons. Each asks why, for the log.

import { request } from "../web/api.js";
import { ask, field } from "../web/ask.js";
import { copy } from "../web/copy.js";
import { button, el } from "../web/dom.js";
import { playerName } from "../web/words.js";
import { t } from "../words/mod.js";

/** @import { Child } from "../web/dom.js" */
/** @typedef {import("api").components["schemas"]} Schemas */

/** @param {string} path */
function showLink(path) {
  const link = el("input", { readonly: true, value: location.origin + path });
  const controls = [field(t("mod-shown-once"), link)];
  ask(t("mod-pass-on"), controls, t("mod-copy-link"), () => copy(link, "link"));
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
  ask(title, [...controls, field(t("mod-reason"), why)], t("mod-confirm"), async (fields) => {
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
  act(t("mod-invite"), { act: "invite" }, [count(t("mod-people"), "places", 1)], (it) => ({
    places: Number(it.places),
  }));

/** @param {Schemas["ModeratedPlayer"]} about */
export function playerActs({ id: player, guest, closed, muted, moderator, ...about }) {
  if (moderator) return [];
  const name = playerName(about.name);
  const rename = () => {
    const input = el("input", { name: "name", required: true, autocomplete: "off" });
    act(
      t("mod-rename-named", { name }),
      { act: "rename", player },
      [field(t("mod-new-name"), input)],
      (it) => ({
        name: it.name,
      }),
    );
  };
  const mute = () =>
    act(
      t("mod-mute-named", { name }),
      { act: "mute", player },
      [count(t("mod-days"), "days", 7)],
      (it) => ({
        days: Number(it.days),
      }),
    );
  const close = () => {
    const box = el("input", { type: "checkbox", name: "refund" });
    const refund = el("label", { class: "option" }, box, t("mod-refund"));
    act(t("mod-close-named", { name }), { act: "close", player }, [!guest && refund], (it) => ({
      refund: "refund" in it,
    }));
  };
  const unmute = () => act(t("mod-unmute-named", { name }), { act: "mute", player, days: 0 });
  const reset = () => act(t("mod-password-named", { name }), { act: "reset-password", player });
  const reopen = () => act(t("mod-reopen-named", { name }), { act: "reopen", player });
  return [
    !guest && button(t("mod-rename"), rename),
    !closed && (muted ? button(t("mod-unmute"), unmute) : button(t("mod-mute"), mute)),
    !closed && !guest && button(t("mod-password"), reset),
    closed ? button(t("mod-reopen"), reopen) : button(t("mod-close"), close, { class: "danger" }),
  ];
}

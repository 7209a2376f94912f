import { request } from "../web/api.js";
import { fill, find, set } from "../web/dom.js";
import { onSubmit } from "../web/form.js";
import { toastError } from "../web/toast.js";
import { noticeVisitor } from "../web/visitor.js";
import { t } from "../words/notices.js";
import { hindrance, isSubscribed, turnOff, turnOn } from "./push.js";

/** @typedef {import("api").components["schemas"]["NoticeChoices"]} Choices */

const pushSwitch = find("#switch", HTMLFormElement);
const pushKinds = find("[name=push]", HTMLFieldSetElement);

/**
 * @param {HTMLFieldSetElement} kinds
 * @param {string[]} chosen
 */
function tick(kinds, chosen) {
  for (const box of kinds.querySelectorAll("input")) box.checked = chosen.includes(box.value);
}

/** @param {HTMLFieldSetElement} kinds */
const ticked = (kinds) =>
  [...kinds.querySelectorAll("input")].filter((box) => box.checked).map((box) => box.value);

/** @param {boolean} isOn */
function showSwitch(isOn) {
  pushKinds.disabled = !isOn;
  const state = hindrance() || (isOn ? t("notices-are-on") : t("notices-are-off"));
  fill(find("[role=status]", HTMLElement, pushSwitch), state);
  const button = find("button", HTMLButtonElement, pushSwitch);
  set(button, { class: !isOn && "primary", disabled: false, hidden: Boolean(hindrance()) });
  fill(button, isOn ? t("notices-turn-off") : t("notices-turn-on"));
}

onSubmit(pushSwitch, async () => {
  if (pushKinds.disabled) {
    try {
      await turnOn();
    } catch (error) {
      if (!hindrance()) throw error;
      showSwitch(false);
      return undefined;
    }
    await noticeVisitor();
    /** @type {Choices} */
    const { push } = await request("GET", "/api/me/notices");
    tick(pushKinds, push ?? []);
  } else await turnOff();
  showSwitch(pushKinds.disabled);
  return undefined;
});
isSubscribed().then((isSo) => showSwitch(isSo && !pushKinds.disabled));

// One at a time, so that the last click is the one that stays.
let saving = Promise.resolve();
for (const kinds of document.querySelectorAll("fieldset"))
  kinds.addEventListener("change", ({ target }) => {
    const box = /** @type {HTMLInputElement} */ (target);
    const isTicked = box.checked;
    saving = saving
      .then(() => request("PUT", "/api/me/notices", { [kinds.name]: ticked(kinds) }))
      .catch((error) => {
        box.checked = !isTicked;
        toastError(error);
      });
  });

for (const [id, method] of /** @type {const} */ ([
  ["address", "POST"],
  ["forget", "DELETE"],
])) {
  const form = document.forms.namedItem(id);
  if (form)
    onSubmit(form, (fields) =>
      request(method, "/api/me/email", fields).then(() => location.pathname),
    );
}

// The link is opened in another tab, or on another device.
if (document.querySelector("#address .notice"))
  document.addEventListener("visibilitychange", async () => {
    /** @type {Choices | null} */
    const now = document.hidden ? null : await request("GET", "/api/me/notices").catch(() => null);
    if (now && !now.unconfirmed_email) location.reload();
  });

addEventListener("visitor", () => document.querySelector("[aria-busy]") || location.reload());

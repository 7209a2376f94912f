import { t } from "../words/web.js";
import { el } from "./dom.js";

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export function confirmed(question, yes) {
  const dialog = el(
    "dialog",
    { class: "card", "aria-label": question },
    el(
      "form",
      { method: "dialog", class: "stack" },
      el("h2", {}, question),
      el(
        "div",
        { class: "row" },
        el("button", { class: "danger", value: "yes" }, yes),
        el("button", { autofocus: true }, t("web-cancel")),
      ),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}

import { t } from "../words/web.js";
import { button, el } from "./dom.js";
import { onSubmit } from "./form.js";

/** @import { Child } from "./dom.js" */

/**
 * A form in a dialog. It stays open, with what was typed, until its action has succeeded.
 * @param {string} title
 * @param {Child[]} controls
 * @param {string} yes
 * @param {(fields: Record<string, string>) => Promise<unknown>} action
 */
export function ask(title, controls, yes, action) {
  const cancel = button(t("web-cancel"), () => dialog.close());
  const form = el(
    "form",
    { class: "stack" },
    el("h2", {}, title),
    ...controls,
    el("p", { class: "error", role: "alert" }),
    el("div", { class: "row" }, el("button", { class: "primary" }, yes), cancel),
  );
  const dialog = el("dialog", { class: "card ask", "aria-label": title }, form);
  onSubmit(form, async (fields) => {
    await action(fields);
    dialog.close();
    return undefined;
  });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const field = (label, control) => el("label", { class: "field" }, label, control);

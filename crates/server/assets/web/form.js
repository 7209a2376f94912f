import { explain } from "./api.js";
import { fill } from "./dom.js";
import { address } from "./server.js";

/**
 * Runs a form's action once at a time. A refusal goes in the form's `.error`, and what was typed
 * stays. An action that answers with an address leaves for it.
 * @param {HTMLFormElement} form
 * @param {(fields: Record<string, string>) => Promise<string | undefined>} action
 */
export function onSubmit(form, action) {
  const error = form.querySelector(".error") ?? form;
  const idle = () => form.removeAttribute("aria-busy");
  addEventListener("pageshow", idle);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    fill(error);
    try {
      const next = await action(fieldsOf(form, event.submitter));
      if (next) return location.assign(address(next));
    } catch (refusal) {
      fill(error, explain(refusal));
    }
    idle();
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 */
export const fieldsOf = (form, submitter = null) =>
  Object.fromEntries(
    [...new FormData(form, submitter)].map(([name, value]) => [name, String(value)]),
  );

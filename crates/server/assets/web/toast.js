import { explain } from "./api.js";
import { el } from "./dom.js";

const SHOWN_MS = 6000;

/**
 * Shows a passing message at the top of the window, in place of the one before.
 * @param {string} message
 */
export function toast(message) {
  document.querySelector(".toast")?.remove();
  const element = el("p", { class: "toast", role: "alert" }, message);
  document.querySelector("main")?.append(element);
  setTimeout(() => element.remove(), SHOWN_MS);
}

/** @param {unknown} error */
export const toastError = (error) => toast(explain(error));

import { t } from "../words/web.js";
import { toast } from "./toast.js";

/**
 * @param {HTMLInputElement} input
 * @param {"link" | "token"} what it holds
 */
export async function copy(input, what) {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
  } catch {
    // A site on a home network has no HTTPS, and so no clipboard API.
    if (!document.execCommand("copy")) return toast(t(`web-copy-selected-${what}`));
  }
  toast(t(`web-copied-${what}`));
}

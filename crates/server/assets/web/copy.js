import { toast } from "./toast.js";

/**
 * @param {HTMLInputElement} input
 * @param {string} what it holds, such as "link"
 */
export async function copy(input, what) {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
  } catch {
    // A site on a home network has no HTTPS, and so no clipboard API.
    if (!document.execCommand("copy")) return toast(`Copy the selected ${what}.`);
  }
  toast(`The ${what} is copied.`);
}

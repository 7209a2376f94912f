/** Controls that have their own use for the arrow keys, Home and End. */
const KEEPERS = "input:not([type=checkbox]), textarea, select";

/**
 * Listens for keys that are meant for the page as a whole: not for a control, a dialog or the
 * browser.
 * @param {(event: KeyboardEvent) => void} listener
 * @param {string[]} keepers selectors of further parts that keep their keys
 */
export function onPageKey(listener, ...keepers) {
  document.addEventListener("keydown", (event) => {
    const { target, altKey, ctrlKey, metaKey } = event;
    const isKept = target instanceof Element && target.closest([KEEPERS, ...keepers].join());
    const isCovered = document.querySelector("dialog[open], :popover-open");
    if (!(isKept || isCovered || altKey || ctrlKey || metaKey)) listener(event);
  });
}

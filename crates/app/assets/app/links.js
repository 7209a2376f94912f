// Pages link to the site's paths. Here those lead within the app.

import { el } from "../web/dom.js";
import { address, send } from "../web/server.js";
import { toastError } from "../web/toast.js";

function redirect() {
  for (const link of document.querySelectorAll('a[href^="/"]:not([download])'))
    link.setAttribute("href", address(link.getAttribute("href") ?? ""));
}

/** @param {MouseEvent} event */
async function download(event) {
  const link = event.target instanceof Element && event.target.closest('a[download][href^="/"]');
  if (!link) return;
  event.preventDefault();
  const path = link.getAttribute("href") ?? "";
  const response = await send(path, {});
  if (!response.ok) return toastError((await response.json()).message);
  const name = link.getAttribute("download") || `yavali-${path.split("/").slice(3).join("-")}.txt`;
  el("a", { href: URL.createObjectURL(await response.blob()), download: name }).click();
}

export function adoptLinks() {
  const changes = { subtree: true, childList: true, attributeFilter: ["href"] };
  new MutationObserver(redirect).observe(document, changes);
  redirect();
  addEventListener("click", download);
}

// The menu of languages. The server, or whatever stands in for it, remembers `?lang=`.

import { find } from "./dom.js";

/** This page's address, in a language or in whichever is remembered. */
function here(tag = "") {
  const url = new URL(location.href);
  if (tag) url.searchParams.set("lang", tag);
  else url.searchParams.delete("lang");
  return url;
}

// A link that is passed on must not change its reader's language.
if (new URLSearchParams(location.search).has("lang"))
  history.replaceState(history.state, "", here());

find("#languages", HTMLElement).addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link) return;
  event.preventDefault();
  event.stopPropagation();
  location.replace(here(link.hreflang));
});

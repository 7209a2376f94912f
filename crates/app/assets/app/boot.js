// Has a worker write the page that the address names, and becomes that page.

import { el } from "../web/dom.js";
import { pathOf } from "../web/server.js";
import { call } from "./call.js";
import { adoptLinks } from "./links.js";
import { warnOfTroubles } from "./troubles.js";

/** The rest of the app waits until the page has had the line to itself. */
const KEEP_AFTER_MS = 2500;

/** Without it the app still works, for as long as there is a network. */
async function keep() {
  const registration = await navigator.serviceWorker?.register("keeper.js");
  await registration?.update();
}

try {
  const { text } = await call("GET", pathOf() + location.search);
  document.open();
  document.write(text);
  document.close();
  adoptLinks();
  warnOfTroubles();
  setTimeout(() => keep().catch(() => {}), KEEP_AFTER_MS);
} catch (error) {
  const message = error instanceof Error ? error.message : String(error);
  document.body.append(el("main", {}, el("p", { class: "page narrow", role: "alert" }, message)));
}

// At a table: offers notices when they become useful, and clears those that the page has answered.

import { isLocal, isMyMove } from "../tables/facts.js";
import { request } from "../web/api.js";
import { button, el } from "../web/dom.js";
import { prefer, preference } from "../web/preferences.js";
import { toast, toastError } from "../web/toast.js";
import { t } from "../words/notices.js";
import { clearNotices, hindrance, isSubscribed, turnOn } from "./push.js";

/** @import { Table } from "../tables/types.js" */

/** After t("notices-not-now"). */
const QUIET_MS = 14 * 24 * 3600 * 1000;

let hasOffered = false;

addEventListener("table", (event) => {
  /** @type {{ before: Table, table: Table }} */
  const { before, table } = /** @type {CustomEvent} */ (event).detail;
  const hasMoved = isMyMove(before) && !isMyMove(table) && table.status === "playing";
  if (!hasMoved || !table.clock?.days || isLocal(table) || hasOffered) return;
  hasOffered = true;
  // Without a network there is nothing to offer.
  if (Date.now() > Number(preference("offer-notices-after"))) offer().catch(() => {});
});

async function offer() {
  const { push, mail } = await request("GET", "/api/me/notices");
  const canPush = !hindrance();
  if (canPush ? push && (await isSubscribed()) : mail || hasRefused()) return;
  const accept = async () => {
    card.remove();
    await turnOn().then(() => toast(t("notices-will-hear")), toastError);
  };
  const decline = () => {
    card.remove();
    prefer("offer-notices-after", String(Date.now() + QUIET_MS));
  };
  const card = el(
    "aside",
    { class: "offer-notices card row apart", "aria-label": t("notices-title") },
    el("p", { role: "status" }, t("notices-offer")),
    el(
      "div",
      { class: "row" },
      button(t("notices-not-now"), decline, { class: "quiet" }),
      canPush
        ? button(t("notices-accept"), accept, { class: "primary" })
        : el("a", { class: "button primary", href: "/account/notices" }, t("notices-see-how")),
    ),
  );
  document.querySelector("main")?.append(card);
}

const hasRefused = () => "Notification" in window && Notification.permission === "denied";

const clear = () => document.hidden || clearNotices().catch(() => {});
document.addEventListener("visibilitychange", clear);
clear();

import { el, fill, find } from "../web/dom.js";
import { Live } from "../web/live.js";
import { t } from "../words/list.js";
import { Cards } from "./cards.js";
import { showListings } from "./listing.js";

/** @import { Schemas } from "./types.js" */

const running = new Cards(find("#running-tables", HTMLElement));
let named = "";

/** @param {Schemas["Online"]} online */
function showOnline(online) {
  // Drawing the same again would take the focus from a name.
  if (JSON.stringify(online) === named) return;
  named = JSON.stringify(online);
  const names = online.accounts.map(({ name, bot }) => {
    const link = { class: "button", href: `/players/${encodeURIComponent(name)}` };
    const mark = bot && el("small", { class: "muted" }, t("list-bot"));
    return el("li", {}, el("a", link, el("span", { class: "online" }), name, mark));
  });
  const rest = online.players - names.length;
  const others =
    names.length > 0
      ? rest > 0 && t("list-others", { count: rest })
      : t("list-guests", { count: rest });
  const note = online.players === 0 ? t("list-nobody") : others;
  fill(find("#online", HTMLElement), ...names, note && el("li", { class: "muted" }, note));
}

new Live(
  "/api/lobby/live",
  (/** @type {Schemas["Lobby"]} */ { open, playing, online }) => {
    showListings(find("#open-tables", HTMLElement), open);
    running.show(playing);
    showOnline(online);
  },
  (connected) => {
    find("#offline", HTMLElement).hidden = connected;
  },
);

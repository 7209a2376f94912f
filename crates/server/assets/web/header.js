import { awaitsMove } from "../tables/facts.js";
import { deliverKeptMoves } from "../tables/outbox.js";
import { t } from "../words/web.js";
import { fill, find, set } from "./dom.js";
import { prefer, preference } from "./preferences.js";
import { pathOf } from "./server.js";
import { setTitleCount } from "./title.js";
import { toast } from "./toast.js";
import { visitor, visitorKnown, watchOwnTables } from "./visitor.js";

const sound = find("#sound", HTMLButtonElement);

function showPreferences() {
  set(sound, { "aria-pressed": String(preference("sound") === "off") });
  document.documentElement.dataset.theme = preference("theme");
}
addEventListener("preference", showPreferences);
showPreferences();

sound.addEventListener("click", () => prefer("sound", preference("sound") === "on" ? "off" : "on"));

find("#theme", HTMLButtonElement).addEventListener("click", () => {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const opposite = system === "dark" ? "light" : "dark";
  prefer("theme", preference("theme") === opposite ? "system" : opposite);
});

const section = (/** @type {string} */ path) => path.split("/")[1];
for (const link of find("#menu", HTMLElement).querySelectorAll("a"))
  if (link.closest("li") && !link.hreflang && section(pathOf(link)) === section(pathOf()))
    set(link, { "aria-current": "true" });

function showVisitor() {
  const link = document.querySelector("#account");
  if (!link) return;
  const name = visitor && !visitor.guest ? visitor.name : t("web-sign-in");
  set(link, { "aria-label": name });
  fill(find("span", HTMLElement, link), name);
}
visitorKnown.then(showVisitor);
addEventListener("visitor", () => {
  showVisitor();
  if (!visitor) toast(t("web-signed-out"));
});

watchOwnTables(({ tables, challenges }) => {
  const elsewhere = (/** @type {{ id: string }} */ { id }) => pathOf() !== `/t/${id}`;
  const dares = challenges.filter(elsewhere);
  const moves = tables.filter(awaitsMove).filter(elsewhere);
  const waiting = [...dares, ...moves];
  const badge = find("#your-move", HTMLAnchorElement);
  set(badge, {
    hidden: waiting.length === 0,
    href: waiting.length === 1 ? `/t/${waiting[0].id}` : "/",
  });
  fill(
    badge,
    t(dares.length > 0 ? "web-challenges" : "web-to-play", { count: dares.length || moves.length }),
  );
  setTitleCount(waiting.length);
});

// The key that ends a composition belongs to the input method: it sends no form and closes nothing.
// Safari has ended the composition by then, and tells only by the key code.
addEventListener(
  "keydown",
  (event) => {
    if (!event.isComposing && event.keyCode !== 229) return;
    event.stopImmediatePropagation();
    if (event.key === "Enter") event.preventDefault();
  },
  { capture: true },
);

deliverKeptMoves();

// Between rounds a player may review a game or solve puzzles, and is still taken to the next.
// A table is never left for it, unless it is the tournament's own.
const { tournament } = sessionStorage;
if (tournament && pathOf() !== `/tournaments/${tournament}`)
  if (!document.querySelector("game-table"))
    import("../tournaments/feed.js").then(({ Feed }) => new Feed(tournament, () => {}));

import { request } from "../web/api.js";
import { button, el, fill, find, set } from "../web/dom.js";
import { fieldsOf } from "../web/form.js";
import { toastError } from "../web/toast.js";
import { t } from "../words/mod.js";
import { act, invite } from "./acts.js";
import { card, game, logged, player, report } from "./cards.js";

/** @typedef {import("api").components["schemas"]} Schemas */
/** @typedef {{ items: HTMLElement[], last?: number }} Batch */

const PAGE = 50;

const items = find("#items", HTMLElement);
const search = find("#find", HTMLFormElement);
const more = find("#more", HTMLButtonElement);
let [loads, before] = [0, ""];

/** @param {boolean} settled */
async function reports(settled) {
  /** @type {Schemas["Reports"]} */
  const { reports } = await request("GET", `/api/mod/reports?settled=${settled}&${before}`);
  return { items: reports.map((it) => report(it, !settled)), last: reports[PAGE - 1]?.created };
}

/** Players by name, or the table, tournament or study that a link leads to. */
async function found() {
  const { text } = fieldsOf(search);
  const [, kind, id] = text.match(/\/(t|tournaments|s)\/(\w+)/) ?? [];
  if (kind === "t") return [card(game(id, await request("GET", `/api/mod/tables/${id}`)))];
  if (kind === "tournaments") {
    const { name } = await request("GET", `/api/tournaments/${id}`);
    const remove = () =>
      act(t("mod-remove-named", { name }), { act: "remove-tournament", tournament: id });
    const tool = button(t("mod-remove-tournament"), remove, { class: "danger" });
    return [card(el("h2", {}, name), el("div", { class: "row" }, tool))];
  }
  if (kind === "s") {
    // A private study can be removed, but not read.
    const { name } = await request("GET", `/api/studies/${id}`).catch(() => ({ name: id }));
    const remove = () => act(t("mod-remove-named", { name }), { act: "remove-study", study: id });
    const tool = button(t("mod-remove-study"), remove, { class: "danger" });
    return [card(el("h2", {}, name), el("div", { class: "row" }, tool))];
  }
  /** @type {Schemas["ModeratedPlayer"][]} */
  const players = await request("GET", `/api/mod/players?${new URLSearchParams({ name: text })}`);
  return players.map((it) => card(...player(it)));
}

/** @type {Record<string, () => Promise<Batch>>} */
const TABS = {
  "#reports": () => reports(false),
  "#settled": () => reports(true),
  "#search": async () => ({ items: await found() }),
  async "#log"() {
    /** @type {Schemas["Act"][]} */
    const acts = await request("GET", `/api/mod/acts?${before}`);
    return { items: acts.map(logged), last: acts[PAGE - 1]?.created };
  },
};

async function load(goesOn = false) {
  const [tab, thisLoad] = [location.hash in TABS ? location.hash : "#reports", ++loads];
  for (const link of find(".tabs", HTMLElement).querySelectorAll("a"))
    set(link, { "aria-current": link.hash === tab && "page" });
  search.hidden = tab !== "#search";
  if (!goesOn) before = "";
  /** @type {Batch} */
  const batch = await TABS[tab]().catch((error) => {
    if (error.status !== 404) toastError(error);
    return { items: [] };
  });
  if (thisLoad !== loads) return;
  fill(items, ...(goesOn ? items.children : []), ...batch.items);
  if (!items.firstChild) items.append(el("p", { class: "muted" }, t("mod-nothing")));
  [more.hidden, before] = [!batch.last, `before=${batch.last}`];
}

search.addEventListener("submit", (event) => {
  event.preventDefault();
  load();
});
more.addEventListener("click", () => load(true));
find("#invite", HTMLElement).addEventListener("click", invite);
for (const change of ["hashchange", "acted"]) addEventListener(change, () => load());
load();

import { request } from "../web/api.js";
import { button, el, fill } from "../web/dom.js";
import { toastError } from "../web/toast.js";
import { t } from "../words/list.js";
import { listing } from "./listing.js";

/** @import { Listing } from "./types.js" */

/** `<game-history player=…>`: a player's finished games, filtered by the form inside it. */
class GameHistory extends HTMLElement {
  #list = el("ul", { class: "listings" });
  #more = button(t("list-more"), () => this.#load(this.#next), { hidden: true });
  /** @type {string | null} */
  #next = null;
  #loading = new AbortController();

  connectedCallback() {
    this.append(this.#list, el("p", { class: "empty" }, t("list-no-games")), this.#more);
    this.addEventListener("change", () => this.#load(null));
    this.addEventListener("submit", (event) => event.preventDefault());
    this.#load(null);
  }

  /** @param {string | null} before where the last page ended */
  async #load(before) {
    this.#loading.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    const player = this.getAttribute("player") ?? "";
    const filters = [
      ...new FormData(this.querySelector("form") ?? undefined),
      ["before", before ?? ""],
    ];
    const given = filters
      .map(([name, value]) => [name, String(value).trim()])
      .filter(([, value]) => value);
    const path = `/api/players/${encodeURIComponent(player)}/games?${new URLSearchParams(given)}`;
    try {
      /** @type {{ games: Listing[], next: string | null }} */
      const { games, next } = await request("GET", path, undefined, signal);
      if (!before) fill(this.#list);
      this.#list.append(...games.map(listing));
      this.#list.toggleAttribute("data-loaded", true);
      this.#next = next;
      this.#more.hidden = !next;
    } catch (error) {
      if (!signal.aborted) toastError(error);
    }
  }
}

customElements.define("game-history", GameHistory);

import { request } from "../web/api.js";
import { ask, field } from "../web/ask.js";
import { button, el, fill } from "../web/dom.js";
import { toast, toastError } from "../web/toast.js";
import { playerName } from "../web/words.js";
import { t } from "../words/report.js";

/** @type {Promise<string[]> | undefined} */
let blocked;

/** `<player-tools player=… table=…>`: buttons that report and block a player. */
class PlayerTools extends HTMLElement {
  #player = "";

  async connectedCallback() {
    this.#player = this.getAttribute("player") ?? "";
    this.className = "row";
    blocked ??= request("GET", "/api/me/blocks").catch(() => []);
    this.#show((await blocked).includes(this.#player));
  }

  /** @param {boolean} isBlocked */
  #show(isBlocked) {
    const hadFocus = this.contains(document.activeElement);
    const toggle = button(isBlocked ? t("report-unblock") : t("report-block"), () =>
      this.#block(!isBlocked),
    );
    fill(
      this,
      button(t("report-report"), () => this.#report()),
      toggle,
    );
    if (hadFocus) toggle.focus();
  }

  /** @param {boolean} wanted */
  async #block(wanted) {
    const player = this.#player;
    try {
      await request(wanted ? "PUT" : "DELETE", `/api/me/blocks/${encodeURIComponent(player)}`);
      blocked = undefined;
      this.#show(wanted);
      if (wanted) toast(t("report-blocked", { name: playerName(player) }));
    } catch (error) {
      toastError(error);
    }
  }

  #report() {
    const [player, table] = [this.#player, this.getAttribute("table")];
    const box = el("textarea", { name: "text", rows: 4, required: true, maxlength: 2000 });
    ask(
      t("report-title", { name: playerName(player) }),
      [field(t("report-what"), box)],
      t("report-send"),
      async ({ text }) => {
        await request("POST", "/api/reports", { player, table, text });
        toast(t("report-thanks"));
      },
    );
  }
}

customElements.define("player-tools", PlayerTools);

/**
 * A player's name, with those buttons.
 * @param {string} player
 * @param {string} [table]
 */
export const playerLine = (player, table) =>
  el(
    "div",
    { class: "row apart" },
    el("b", {}, playerName(player)),
    el("player-tools", { player, table }),
  );

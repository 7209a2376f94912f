import { request } from "../web/api.js";
import { button, el, fill } from "../web/dom.js";
import { toastError } from "../web/toast.js";
import { visitor, visitorKnown } from "../web/visitor.js";
import { dayIn } from "../web/words.js";
import { t } from "../words/list.js";

/** @import { Schemas } from "./types.js" */

const USUAL_DAYS = 7;

/** `<holiday-panel>`: goes on holiday and comes back. With `brief`, it shows only during one. */
class HolidayPanel extends HTMLElement {
  async connectedCallback() {
    this.hidden = true;
    await visitorKnown;
    if (!visitor) return;
    await this.#ask("GET");
    if (this.id && location.hash === `#${this.id}`) this.scrollIntoView();
  }

  /**
   * @param {"GET" | "PUT" | "DELETE"} method
   * @param {object} [body]
   */
  async #ask(method, body) {
    try {
      const hadFocus = this.contains(document.activeElement);
      this.#show(await request(method, "/api/me/holiday", body));
      if (hadFocus) this.querySelector("button")?.focus();
    } catch (error) {
      toastError(error);
    }
  }

  /** @param {Schemas["Holiday"]} holiday */
  #show({ ends_in: endsIn, days_left: left }) {
    this.hidden = endsIn === null && this.hasAttribute("brief");
    if (endsIn !== null) {
      const words = t("list-on-holiday", { date: dayIn(endsIn) });
      const back = button(t("list-am-back"), () => this.#ask("DELETE"));
      return fill(this, el("div", { class: "notice row apart" }, el("p", {}, words), back));
    }
    const lengths = Array.from({ length: left }, (_, index) => index + 1).map((days) =>
      el(
        "option",
        { value: days, selected: days === Math.min(left, USUAL_DAYS) },
        t("list-days", { count: days }),
      ),
    );
    const length = el("select", { "aria-label": t("list-holiday-length") }, ...lengths);
    const go = button(t("list-start-holiday"), () =>
      this.#ask("PUT", { days: Number(length.value) }),
    );
    const about = t("list-about-holiday", { count: left });
    return fill(
      this,
      el(
        "section",
        { class: "card stack", "aria-label": t("list-holiday") },
        el("h2", {}, t("list-holiday")),
        el("p", { class: "muted small" }, about),
        left > 0 && el("div", { class: "row" }, length, go),
      ),
    );
  }
}

customElements.define("holiday-panel", HolidayPanel);

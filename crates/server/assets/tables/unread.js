import { request } from "../web/api.js";
import { button, fill, picture, set } from "../web/dom.js";
import { t } from "../words/table.js";

/** @import { Session } from "./session.js" */

/** A mark on the board for messages that are out of sight. Seeing the chat reads them. */
export class Unread {
  element;
  #count;
  #isInSight = false;
  #session;

  /**
   * @param {Session} session
   * @param {HTMLElement} log
   * @param {number} count those that came before this page did
   */
  constructor(session, log, count) {
    this.#session = session;
    this.#count = count;
    const show = () => log.scrollIntoView({ block: "center", behavior: "smooth" });
    this.element = button(null, show, { class: "unread", hidden: true });
    const onSight = (/** @type {IntersectionObserverEntry[]} */ entries) => {
      this.#isInSight = entries[entries.length - 1].intersectionRatio >= 0.75;
      this.add(0);
    };
    new IntersectionObserver(onSight, { threshold: 0.75 }).observe(log);
    document.addEventListener("visibilitychange", () => this.add(0));
  }

  /** @param {number} messages */
  add(messages) {
    const { path, table } = this.#session;
    this.#count += messages;
    if (this.#count > 0 && this.#isInSight && !document.hidden) {
      this.#count = 0;
      // Should this fail, they show as unread once more.
      if (table.you.length > 0)
        request("POST", `${path}/read`, { version: table.version }).catch(() => {});
    }
    const label = t("table-unread", { count: this.#count });
    set(this.element, { hidden: this.#count === 0, "aria-label": label, title: label });
    fill(this.element, picture("icon-chat"), String(this.#count));
  }
}

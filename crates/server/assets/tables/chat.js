import { el, fill, find } from "../web/dom.js";
import { toast } from "../web/toast.js";
import { playerName } from "../web/words.js";
import { t } from "../words/table.js";
import { isLocal } from "./facts.js";
import { Unread } from "./unread.js";

/** @import { Session } from "./session.js" */
/** @import { Table } from "./types.js" */

/** What the players say to each other, and how many are watching. */
export class Chat {
  #log = el("div", {
    class: "log",
    role: "log",
    "data-empty": t("table-no-messages"),
    "aria-label": t("table-messages"),
    tabindex: 0,
  });
  #audience = el("span", { class: "muted" });
  #input = el("input", {
    "aria-label": t("table-message"),
    placeholder: t("table-say"),
    autocomplete: "off",
    enterkeyhint: "send",
  });
  #form = el("form", {}, this.#input, el("button", {}, t("table-send")));
  /** @type {{ key: string, element: HTMLElement }[]} */
  #shown = [];
  #opened = false;
  element = el(
    "section",
    { class: "chat", "aria-label": t("table-chat") },
    el("div", { class: "row apart" }, el("h2", {}, t("table-chat")), this.#audience),
    this.#log,
    this.#form,
  );

  /**
   * @param {Session} session
   * @param {number} unread messages from before this page came
   */
  constructor(session, unread) {
    this.unread = new Unread(session, this.#log, unread);
    this.#form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const text = this.#input.value.trim();
      this.#input.value = "";
      if (text && !(await session.ask("chat", { text }))) this.#input.value ||= text;
    });
  }

  /** @param {Table} table */
  update(table) {
    const { chat, spectators, you } = table;
    this.element.hidden = isLocal(table);
    this.#form.hidden = you.length === 0;
    fill(this.#audience, spectators > 0 && t("table-watching", { count: spectators }));

    // Lines that still hold stay, so that a screen reader reads each once. Any may be gone: the
    // oldest, or those of someone who deleted their account.
    const earlier = this.#shown;
    /** @type {Table["chat"]} */
    const fresh = [];
    this.#shown = chat.map((line) => {
      const key = `${line.seat} ${line.text}`;
      while (earlier.length > 0 && earlier[0].key !== key) earlier.shift()?.element.remove();
      const element =
        earlier.shift()?.element ?? el("p", {}, el("b"), " ", el("bdi", {}, line.text));
      const speaker = find("b", HTMLElement, element);
      const name = playerName(line.name);
      if (speaker.textContent !== name) fill(speaker, name);
      if (!element.parentNode) {
        this.#log.append(element);
        fresh.push(line);
      }
      return { key, element };
    });
    for (const { element } of earlier) element.remove();
    if (fresh.length > 0) this.#log.scrollTop = this.#log.scrollHeight;
    // On a phone the chat is below the fold.
    const news = this.#opened ? fresh.filter(({ seat }) => !you.includes(seat ?? 0)) : [];
    const latest = news.at(-1);
    if (latest) this.unread.add(news.length);
    if (latest && this.#log.getBoundingClientRect().top > innerHeight)
      toast(
        t("table-said", {
          name: playerName(latest.name),
          text: latest.text.replace(/^(.{80}).+/su, "$1…"),
        }),
      );
    this.#opened = true;
  }
}

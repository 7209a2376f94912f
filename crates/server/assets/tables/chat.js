import { el, fill } from "../web/dom.js";
import { toast } from "../web/toast.js";
import { isLocal } from "./facts.js";

/** @import { Session } from "./session.js" */
/** @import { Table } from "./types.js" */

/** What the players say to each other, and how many are watching. */
export class Chat {
  #log = el("div", { class: "log", role: "log", "aria-label": "Messages", tabindex: 0 });
  #audience = el("span", { class: "muted" });
  #input = el("input", {
    "aria-label": "Message",
    placeholder: "Say something",
    autocomplete: "off",
    enterkeyhint: "send",
  });
  #form = el("form", {}, this.#input, el("button", {}, "Send"));
  /** @type {string[]} */
  #shown = [];
  #opened = false;
  element = el(
    "section",
    { class: "chat", "aria-label": "Chat" },
    el("div", { class: "row apart" }, el("h2", {}, "Chat"), this.#audience),
    this.#log,
    this.#form,
  );

  /** @param {Session} session */
  constructor(session) {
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
    fill(this.#audience, spectators > 0 && `${spectators} watching`);

    // Only new lines are added, so that a screen reader reads each once. The oldest may be gone.
    const lines = chat.map(({ seat, text }) => `${seat} ${text}`);
    let kept = Math.min(this.#shown.length, lines.length);
    while (kept > 0 && this.#shown.slice(-kept).join("\n") !== lines.slice(0, kept).join("\n"))
      kept--;
    this.#shown = lines;
    for (const { name, text } of chat.slice(kept)) {
      this.#log.append(el("p", {}, el("b", {}, name), " ", el("bdi", {}, text)));
      this.#log.scrollTop = this.#log.scrollHeight;
    }
    // On a phone the chat is below the fold.
    const latest =
      this.#opened && chat.slice(kept).findLast(({ seat }) => !you.includes(seat ?? 0));
    if (latest && this.#log.getBoundingClientRect().top > innerHeight)
      toast(`${latest.name}: ${latest.text.replace(/^(.{80}).+/su, "$1…")}`);
    this.#opened = true;
  }
}

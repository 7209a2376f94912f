import { ApiError, request } from "../web/api.js";

/** @import { Edit, SavedStudy } from "./types.js" */

/** A comment is sent when its writer pauses. */
const TYPING_MS = 500;
const RETRY_MS = 2000;

/** @param {unknown} error */
const mayPass = (error) =>
  error instanceof ApiError && (error.status === 0 || error.status === 429 || error.status > 500);

/**
 * The page's copy of a saved study, and the edits that are on their way to it, in order. `change`
 * says that `saved` or `state` is new, and `refusal` that an edit was turned down.
 */
export class Copy extends EventTarget {
  /** @type {"saved" | "saving" | "offline"} */
  state = "saved";
  /** @type {{ edit: Edit, seen: number, isSent?: boolean }[]} */
  #queue = [];
  /** The latest version of which the person has seen everything. */
  #seen;

  /** @param {SavedStudy} saved */
  constructor(saved) {
    super();
    this.saved = saved;
    this.#seen = saved.version;
    this.path = `/api/studies/${saved.id}`;
    addEventListener("beforeunload", (event) => this.state === "saved" || event.preventDefault());
  }

  get mayEdit() {
    return this.saved.role !== "reader";
  }

  async refresh() {
    this.#take(await request("GET", this.path));
  }

  /**
   * Sends an edit that the page does not show until it is stored.
   * @param {Edit} edit
   * @returns {Promise<SavedStudy>}
   */
  async send(edit, seen = this.#seen) {
    const saved = await request("POST", `${this.path}/edits`, { ...edit, seen });
    this.#take(saved);
    return saved;
  }

  /**
   * Keeps an edit that the page shows already, until it is stored or refused.
   * @param {Edit} edit
   */
  keep(edit) {
    const last = this.#queue.at(-1);
    if (last && !last.isSent && edit.do === "comment" && last.edit.do === "comment") {
      const [one, other] = [last.edit, edit].map((it) => `${it.chapter} ${it.path}`);
      if (one === other) {
        last.edit.text = edit.text;
        return;
      }
    }
    if (this.#queue.push({ edit, seen: this.#seen }) === 1) this.#work();
  }

  async #work() {
    this.#tell("saving");
    for (let next = this.#queue[0]; next; next = this.#queue[0]) {
      const { edit, seen } = next;
      if (edit.do === "comment" && this.#queue.length === 1) await pause(TYPING_MS);
      next.isSent = true;
      try {
        const { version } = await this.send(edit, seen);
        // Only this edit lies between the two versions, and its author knows of it.
        if (version === seen + 1) {
          this.#seen = version;
          for (const waiting of this.#queue) waiting.seen = version;
        }
      } catch (error) {
        if (mayPass(error)) {
          this.#tell("offline");
          await pause(RETRY_MS);
          continue;
        }
        this.dispatchEvent(new CustomEvent("refusal", { detail: { edit, error } }));
        await this.refresh().catch(() => {});
      }
      this.#queue.shift();
    }
    this.#tell("saved");
  }

  /** @param {SavedStudy} saved */
  #take(saved) {
    if (saved.version < this.saved.version) return;
    this.saved = saved;
    this.#tell(this.state === "offline" ? "saving" : this.state);
  }

  /** @param {Copy["state"]} state */
  #tell(state) {
    this.state = state;
    // Others' work is shown only while none of the person's own is under way.
    if (state === "saved") this.#seen = this.saved.version;
    this.dispatchEvent(new Event("change"));
  }
}

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

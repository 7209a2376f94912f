import { onClick, part } from "../study/parts.js";
import { showWarnings } from "../study/transfer.js";
import { Tree } from "../study/tree.js";
import { confirmed } from "../web/confirm.js";
import { el, fill, find } from "../web/dom.js";
import { onSubmit } from "../web/form.js";
import { toastError } from "../web/toast.js";
import { t } from "../words/studies.js";
import { contentsOf } from "./contents.js";

/** @import { Study } from "../study/study.js" */
/** @import { Copy } from "./copy.js" */

/** @type {(form: HTMLFormElement, name: string) => HTMLInputElement} */
export const control = (form, name) =>
  /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** Keeps one chapter on the board, in step with the saved study, and offers the others. */
export class Chapters {
  /** The one on the board. */
  id = 0;
  #list = find("#chapter", HTMLSelectElement);
  #listed = "";
  #study;
  #copy;

  /**
   * @param {Study} study
   * @param {Copy} copy
   */
  constructor(study, copy) {
    this.#study = study;
    this.#copy = copy;
    this.#list.addEventListener("change", () => this.open(Number(this.#list.value)));
    this.#offerAdding();
    this.#offerSettings();
  }

  /**
   * Goes to a place; to the first chapter, if the one that is named is gone.
   * @param {number} id
   * @param {string[]} path
   */
  open(id, path = []) {
    const study = this.#study;
    if (id === this.id && this.#find(id)) return study.go(study.tree.follow(path));
    const chapter = this.#find(id) ?? this.#copy.saved.chapters[0];
    const tree = new Tree(chapter.game);
    this.id = chapter.id;
    this.#drawList();
    return study.load(tree, tree.follow(chapter.id === id ? path : []));
  }

  /** Shows what has been saved, unless that would hide an edit that is under way. */
  update() {
    const [study, copy, chapter] = [this.#study, this.#copy, this.#find(this.id)];
    this.#drawList();
    if (copy.state !== "saved") return;
    if (!chapter) return this.open(0);
    study.tree.adopt(chapter.game, !copy.mayEdit);
    const node = study.tree.follow(study.node.moves);
    if (node !== study.node) study.go(node);
    study.emit("tree");
    study.emit("shapes");
  }

  /** @param {{ record: string, name?: string, variant?: string }} contents */
  async add(contents) {
    const known = new Set(this.#copy.saved.chapters.map((it) => it.id));
    const { chapters, warnings } = await this.#copy.send({ do: "add-chapters", ...contents });
    showWarnings(warnings);
    await this.open(chapters.find((it) => !known.has(it.id))?.id ?? this.id);
  }

  /** @param {number} id */
  #find(id) {
    return this.#copy.saved.chapters.find((it) => it.id === id);
  }

  #drawList() {
    const options = this.#copy.saved.chapters.map(({ id, name }, index) => {
      const number = index + 1;
      return el(
        "option",
        { value: id },
        name ? `${number}. ${name}` : t("studies-chapter", { number }),
      );
    });
    // Filling the list again would close it under somebody who is choosing.
    const listed = options.map((it) => it.value + it.text).join("\n");
    if (listed !== this.#listed) fill(this.#list, ...options);
    this.#listed = listed;
    if (this.#list.value !== String(this.id)) this.#list.value = String(this.id);
  }

  #offerAdding() {
    const dialog = find("#new-chapter", HTMLDialogElement);
    const form = find("#new-chapter-form", HTMLFormElement);
    onClick("add-chapter", () => {
      control(form, "variant").value = this.#study.tree.variant;
      dialog.showModal();
    });
    onSubmit(form, async ({ name }) => {
      await this.add({ name, ...(await contentsOf(form)) });
      dialog.close();
      form.reset();
      return undefined;
    });
  }

  #offerSettings() {
    const dialog = find("#chapter-settings", HTMLDialogElement);
    const form = find("#chapter-form", HTMLFormElement);
    const copy = this.#copy;
    /** As things stood when the dialog opened. */
    let before = { chapter: 0, name: "", place: "", version: 0 };
    onClick("edit-chapter", () => {
      const { version, chapters } = copy.saved;
      const place = String(this.#list.selectedIndex + 1);
      before = { chapter: this.id, name: this.#find(this.id)?.name ?? "", place, version };
      control(form, "name").value = before.name;
      control(form, "place").value = place;
      part("remove-chapter").hidden = chapters.length === 1;
      dialog.showModal();
    });
    onSubmit(form, async ({ name, place }) => {
      const { chapter } = before;
      if (name !== before.name) await copy.send({ do: "rename-chapter", chapter, name });
      if (place !== before.place)
        await copy.send({ do: "move-chapter", chapter, place: Number(place) });
      dialog.close();
      return undefined;
    });
    onClick("remove-chapter", async () => {
      dialog.close();
      if (await confirmed(t("studies-remove-chapter-question"), t("studies-delete")))
        await copy
          .send({ do: "remove-chapter", chapter: before.chapter }, before.version)
          .catch(toastError);
    });
  }
}

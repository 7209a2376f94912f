import { confirmed } from "../web/confirm.js";
import { el, fill, find, set } from "../web/dom.js";
import { onPageKey } from "../web/keys.js";
import { colourWord } from "../web/words.js";
import { t } from "../words/analysis.js";
import { onClick, part, swatch } from "./parts.js";

/** @import { Study } from "./study.js" */
/** @import { Node } from "./tree.js" */

/**
 * The tree of moves, and the controls that walk and change it.
 * @param {Study} study
 */
export function showMoves(study) {
  const list = part("tree");
  const comment = find("#comment", HTMLTextAreaElement);
  const mark = find("#mark", HTMLSelectElement);
  /** @type {Map<Node, HTMLElement>} */
  const buttons = new Map();

  /** @param {string} text */
  const remark = (text) => (text ? el("span", { class: "remark" }, text) : null);

  /** @param {Node} node */
  function entry(node) {
    const label = `${node.ply}. ${colourWord(node.colour)} ${node.move}${node.mark}`;
    const element = el(
      "button",
      { type: "button", "aria-label": label, "data-mark": node.mark || null },
      el("small", {}, String(node.ply)),
      swatch(node.colour),
      node.move + node.mark,
    );
    element.addEventListener("click", () => study.go(node));
    buttons.set(node, element);
    return [remark(node.lead), element, remark(node.comment)];
  }

  /**
   * @param {Node | undefined} first
   * @returns {(HTMLElement | null)[]}
   */
  function line(first) {
    const elements = [];
    for (let node = first; node; node = node.children[0]) {
      const [main, ...others] = node.parent?.children ?? [];
      elements.push(...entry(node));
      for (const other of main === node ? others : [])
        elements.push(el("div", { class: "variation" }, ...line(other)));
    }
    return elements;
  }

  function draw() {
    const { root } = study.tree;
    const hadFocus = list.contains(document.activeElement);
    buttons.clear();
    fill(list, remark(root.comment), ...line(root.children[0]));
    if (root.children.length === 0)
      list.append(el("p", { class: "muted" }, t("analysis-no-moves")));
    point(hadFocus);
  }

  function point(takeFocus = list.contains(document.activeElement)) {
    const { node } = study;
    const current = buttons.get(node);
    // The list is one stop for Tab; the arrow keys move within it.
    const stop = current ?? buttons.get(node.children[0]);
    for (const it of buttons.values())
      set(it, { "aria-current": it === current && "step", tabindex: it === stop ? 0 : -1 });
    if (takeFocus) stop?.focus({ preventScroll: true });
    list.scrollTop = (current?.offsetTop ?? 0) - list.clientHeight / 2;
    if (comment.value !== node.comment) comment.value = node.comment;
    mark.value = node.mark;
    mark.disabled = !node.parent;
    const isEnd = node.children.length === 0;
    const useless = { first: !node.parent, back: !node.parent, forward: isEnd, last: isEnd };
    for (const [id, off] of Object.entries({
      ...useless,
      promote: node.isMain,
      remove: !node.parent,
    }))
      set(part(id), { "aria-disabled": off && "true" });
  }

  /** @param {number} offset */
  function sibling(offset) {
    const siblings = study.node.parent?.children ?? [];
    return siblings[siblings.indexOf(study.node) + offset];
  }

  async function remove() {
    const { node } = study;
    if (!node.parent) return;
    const holdsMore = node.children.length > 0 || node.comment !== "";
    if (
      holdsMore &&
      !(await confirmed(t("analysis-delete-question", { move: node.move }), t("analysis-delete")))
    )
      return;
    study.tree.remove(node);
    study.go(node.parent);
    study.changed(node, { do: "remove" });
  }

  const steps = {
    first: () => study.tree.root,
    back: () => study.node.parent,
    forward: () => study.node.children[0],
    last: () => study.node.end(),
  };
  /** @type {Record<string, () => Node | null | undefined>} */
  const keys = {
    Home: steps.first,
    ArrowLeft: steps.back,
    ArrowRight: steps.forward,
    End: steps.last,
    ArrowUp: () => sibling(-1),
    ArrowDown: () => sibling(1),
  };
  for (const [id, step] of Object.entries(steps)) onClick(id, () => study.go(step()));
  /** @param {KeyboardEvent} event */
  function walk(event) {
    const target = study.mode !== "edit" && keys[event.key]?.();
    if (!target) return;
    event.preventDefault();
    study.go(target);
  }
  onPageKey(walk, "#board", "#all-moves");
  onClick("remove", remove);
  onClick("promote", () => {
    study.tree.promote(study.node);
    study.changed(study.node, { do: "promote" });
  });
  comment.addEventListener("input", () => {
    const was = study.node.comment;
    study.node.comment = comment.value;
    study.changed(study.node, { do: "comment", was, text: comment.value });
  });
  mark.addEventListener("change", () => {
    study.node.mark = mark.value;
    study.changed(study.node, { do: "mark", mark: mark.value });
  });
  study.on("tree", draw);
  study.on("go", () => point());
}

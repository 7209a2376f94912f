import { layoutOf } from "../board/layout.js";
import { colourName } from "../board/speech.js";
import { coloursOf, games } from "../games/described.js";
import { explain, request } from "../web/api.js";
import { el, fill, find, picture } from "../web/dom.js";
import { toastError } from "../web/toast.js";
import { colourWord, halfWidth } from "../web/words.js";
import { t } from "../words/analysis.js";
import { onClick, part, swatch } from "./parts.js";
import { Tree } from "./tree.js";

/** @import { Scene } from "../board/types.js" */
/** @import { Child } from "../web/dom.js" */
/** @import { Study } from "./study.js" */
/** @import { Insight } from "./types.js" */

/**
 * The first field of the one-line form.
 * @param {Scene} scene
 */
function write(scene) {
  const rows = layoutOf(scene).rows.map((spots) =>
    spots.map(({ cell }) => scene.pieces[cell]?.[0] ?? ".").join(""),
  );
  return rows.join("/").replace(/\.+/g, (gap) => String(gap.length));
}

/**
 * @param {string} name
 * @param {string} value
 * @param {boolean} checked
 * @param {Child[]} label
 */
const choice = (name, value, checked, ...label) =>
  el("label", { class: "option" }, el("input", { type: "radio", name, value, checked }), ...label);

/** @param {string} colour */
const named = (colour) => [swatch(colour), colourWord(colour)];

/**
 * The position editor. The board may hold anything; the server says whether a game can reach it.
 * @param {Study} study
 * @param {(tree: Tree) => Promise<unknown>} open
 */
export function offerEditor(study, open) {
  const form = find("#editor", HTMLFormElement);
  const field = find("#position", HTMLInputElement);
  const done = find("#editor-done", HTMLButtonElement);
  const chosen = (/** @type {string} */ name) => String(new FormData(form).get(name));
  let checks = 0;

  async function check() {
    const thisCheck = ++checks;
    done.disabled = true;
    const query = new URLSearchParams({
      variant: study.tree.variant,
      position: halfWidth(field.value),
    });
    /** @type {Insight | undefined} */
    let insight;
    let problem = "";
    try {
      insight = await request("GET", `/api/analysis/position?${query}`);
    } catch (error) {
      problem = explain(error);
    }
    if (thisCheck !== checks || study.mode !== "edit") return;
    if (insight) study.board.scene = insight.scene;
    const mover = insight?.scene.to_move;
    const state =
      insight && mover
        ? t("analysis-editor-to-move", { colour: colourName(insight.scene, mover) })
        : t("analysis-editor-over");
    fill(part("editor-state"), problem || state).classList.toggle("error", !insight);
    done.disabled = !insight;
  }

  /** @param {Scene["pieces"]} pieces */
  function arrange(pieces) {
    if (!study.board.scene) return;
    const scene = {
      ...study.board.scene,
      pieces,
      last: null,
      lines: [],
      out: [],
      home: [],
      ply: 0,
      edge_move: false,
    };
    field.value = `${write(scene)} ${chosen("turn")}`.trim();
    study.board.scene = { ...scene, position: field.value };
    check();
  }

  onClick("start-edit", () => {
    const scene = study.insight?.scene;
    if (!scene) return;
    const colours = coloursOf(scene.game).slice(0, scene.colours.length);
    fill(
      part("brushes"),
      ...colours.map((colour, index) => choice("brush", colour, index === 0, ...named(colour))),
      choice("brush", "", false, picture("icon-close"), colourWord("")),
    );
    const { turns } = games[scene.game];
    fill(
      part("turns"),
      choice("turn", "", true, t("analysis-editor-by-rules")),
      ...colours.map((colour, index) => choice("turn", turns[index], false, ...named(colour))),
    );
    field.value = scene.position;
    study.mode = "edit";
    form.querySelector("input")?.focus({ preventScroll: true });
    scrollTo(0, 0);
    check();
  });
  part("stage").addEventListener("cell", (event) => {
    const { cell } = /** @type {CustomEvent<{ cell: string }>} */ (event).detail;
    if (study.mode !== "edit") return;
    const colour = chosen("brush");
    const { [cell]: old, ...pieces } = study.board.scene?.pieces ?? {};
    arrange(colour && colour !== old ? { ...pieces, [cell]: colour } : pieces);
  });
  onClick("editor-clear", () => arrange({}));
  onClick("editor-reset", async () => {
    field.value = "";
    await check();
    field.value = study.board.scene?.position ?? "";
  });
  part("turns").addEventListener("change", () => arrange(study.board.scene?.pieces ?? {}));
  field.addEventListener("input", check);
  onClick("editor-cancel", () => {
    study.mode = "analyse";
    study.go(study.node);
    part("start-edit").focus({ preventScroll: true });
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await open(Tree.empty(study.tree.variant, study.board.scene?.position)).catch(toastError);
    part("start-edit").focus({ preventScroll: true });
  });
  study.on("mode", () => {
    form.hidden = study.mode !== "edit";
    part("workbench").hidden = !form.hidden;
  });
}

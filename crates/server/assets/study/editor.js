import { layoutOf } from "../board/layout.js";
import { colourName } from "../board/speech.js";
import { coloursOf, games } from "../games/described.js";
import { explain, request } from "../web/api.js";
import { capitalise, el, fill, find, picture } from "../web/dom.js";
import { onClick, part, swatch } from "./parts.js";
import { Tree } from "./tree.js";

/** @import { Scene } from "../board/types.js" */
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
 * The position editor. The board may hold anything; the server says whether a game can reach it.
 * @param {Study} study
 * @param {(tree: Tree) => Promise<unknown>} open
 */
export function offerEditor(study, open) {
  const form = find("#editor", HTMLFormElement);
  const field = find("#position", HTMLInputElement);
  const turn = find("#turn", HTMLSelectElement);
  const done = find("#editor-done", HTMLButtonElement);
  let checks = 0;

  async function check() {
    const thisCheck = ++checks;
    done.disabled = true;
    const query = new URLSearchParams({ variant: study.tree.variant, position: field.value });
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
      insight && mover ? `${colourName(insight.scene, mover)} to move.` : "The game is over.";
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
    field.value = `${write(scene)} ${turn.value}`.trim();
    study.board.scene = { ...scene, position: field.value };
    check();
  }

  onClick("start-edit", () => {
    const scene = study.insight?.scene;
    if (!scene) return;
    const colours = coloursOf(scene.game).slice(0, scene.colours.length);
    const brush = (/** @type {string} */ value, /** @type {number} */ index) =>
      el(
        "label",
        { class: "option" },
        el("input", { type: "radio", name: "brush", value, checked: index === 0 }),
        value ? swatch(value) : picture("icon-close"),
        capitalise(value || "empty"),
      );
    fill(part("brushes"), ...[...colours, ""].map(brush));
    const { turns } = games[scene.game];
    fill(turn, ...turns.map(([value, label]) => el("option", { value }, label)));
    part("turn-field").hidden = turns.length === 0;
    field.value = scene.position;
    turn.value = "";
    study.mode = "edit";
    form.querySelector("input")?.focus({ preventScroll: true });
    part("stage").scrollIntoView({ block: "nearest" });
    check();
  });
  part("stage").addEventListener("cell", (event) => {
    const { cell } = /** @type {CustomEvent<{ cell: string }>} */ (event).detail;
    const colour = String(new FormData(form).get("brush"));
    const { [cell]: old, ...pieces } = study.board.scene?.pieces ?? {};
    arrange(colour && colour !== old ? { ...pieces, [cell]: colour } : pieces);
  });
  onClick("editor-clear", () => arrange({}));
  onClick("editor-reset", async () => {
    field.value = "";
    await check();
    field.value = study.board.scene?.position ?? "";
  });
  turn.addEventListener("change", () => arrange(study.board.scene?.pieces ?? {}));
  field.addEventListener("input", check);
  onClick("editor-cancel", () => {
    study.mode = "analyse";
    study.go(study.node);
    part("start-edit").focus({ preventScroll: true });
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await open(Tree.empty(study.tree.variant, study.board.scene?.position));
    part("start-edit").focus({ preventScroll: true });
  });
  study.on("mode", () => {
    form.hidden = study.mode !== "edit";
    part("workbench").hidden = !form.hidden;
  });
}

import { offerExplorer } from "../explorer/beside.js";
import { requestAsPlayer } from "../web/api.js";
import { ask, field } from "../web/ask.js";
import { el, fill, set } from "../web/dom.js";
import { prefer, preference } from "../web/preferences.js";
import { address } from "../web/server.js";
import { playerName } from "../web/words.js";
import { t } from "../words/studies.js";
import { offerEditor } from "./editor.js";
import { EnginePanel } from "./engine.js";
import { showMoves } from "./moves.js";
import { showOverlays } from "./overlays.js";
import { onClick, part } from "./parts.js";
import { Pen } from "./pen.js";
import { Practice } from "./practice.js";
import { ReviewPanel } from "./review.js";
import { offerExport, offerImport, recordOf } from "./transfer.js";

/** @import { Study } from "./study.js" */
/** @import { Tree } from "./tree.js" */

/**
 * What the analysis board and a saved study do differently.
 * @typedef {object} Keeper
 * @property {(tree: Tree) => Promise<unknown>} open takes a game that was imported or set up
 * @property {() => { address: string, isWhole: boolean }} link to the chosen move
 */

/**
 * Starts the parts that the analysis board and a saved study share.
 * @param {Study} study
 * @param {Keeper} keeper
 */
export function setUpBench(study, { open, link }) {
  const practice = new Practice(study);
  const review = new ReviewPanel(study, practice);
  showMoves(study);
  showOverlays(study, new EnginePanel(study), new Pen(study));
  offerExplorer(study);
  offerEditor(study, open);
  offerImport(study, open);
  offerExport(study, link);
  foldTools();
  onClick("save-study", () => offerSaving(study));
  study.on("show", () => {
    const isOver = !study.insight?.scene.to_move;
    set(part("play-from-here"), { href: `/new?${study.tree.query(study.node)}`, hidden: isOver });
  });

  const turnBar = () => part("bar").classList.toggle("flipped", study.board.flipped);
  onClick("flip", () => {
    study.board.flipped = !study.board.flipped;
    turnBar();
  });
  study.on("load", () => {
    const names = [1, 2, 3].map((seat) => playerName(study.tree.tag(`Player${seat}`) ?? ""));
    study.board.names = names;
    turnBar();
    fill(part("players"), names.filter(Boolean).join(" – ")).hidden = !names.some(Boolean);
  });
  return { practice, review };
}

/** @param {Study} study */
function offerSaving(study) {
  const input = el("input", { name: "name", required: true, maxlength: 80, autocomplete: "off" });
  ask(
    t("studies-save-title"),
    [field(t("studies-name"), input)],
    t("studies-save"),
    async ({ name }) => {
      const body = { name, record: await recordOf(study.tree) };
      const { id } = await requestAsPlayer("POST", "/api/studies", body);
      location.assign(address(`/s/${id}?chapter=1&moves=${study.node.moves}`));
    },
  );
}

/** The tools stay as they were left, and take in what a phone has no room for under the board. */
function foldTools() {
  const tools = /** @type {HTMLDetailsElement} */ (part("tools"));
  // A link that turns a layer on needs its legend.
  tools.open = preference("tools") === "open" || new URLSearchParams(location.search).has("show");
  tools.addEventListener("toggle", () => prefer("tools", tools.open ? "open" : ""));
  if (matchMedia("(width < 30rem), (height < 30rem)").matches) tools.append(part("typing"));
}

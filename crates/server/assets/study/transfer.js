import { ApiError, explain, request } from "../web/api.js";
import { el, fill, find } from "../web/dom.js";
import { address } from "../web/server.js";
import { t } from "../words/analysis.js";
import { onClick, part } from "./parts.js";
import { Tree } from "./tree.js";

/** @import { Study } from "./study.js" */
/** @import { ReadRecord } from "./types.js" */

const FILE_MIB = 4;

/**
 * The line that a link to any site's or app's analysis board holds.
 * @param {string} text
 */
function lineIn(text) {
  const query = /^\s*https?:\S*\?([^\s#]*)\S*\s*$/.exec(text)?.[1];
  const line = [...new URLSearchParams(query)].filter(([name]) =>
    ["variant", "position", "moves", "ply"].includes(name),
  );
  return String(new URLSearchParams(line));
}

/**
 * The dialog for pasting or uploading a game. Nothing that goes wrong empties it.
 * @param {Study} study
 * @param {(tree: Tree) => Promise<unknown>} open
 */
export function offerImport(study, open) {
  const dialog = find("#import", HTMLDialogElement);
  const text = find("#import-text", HTMLTextAreaElement);
  const file = find("#import-file", HTMLInputElement);
  const from = find("#import-from", HTMLSelectElement);
  const choice = find("#import-game", HTMLSelectElement);
  const boards = part("import-boards");

  /** @param {string} chosen the variant of a log that fits several boards */
  async function read(chosen) {
    const linked = !file.value && lineIn(text.value);
    if (linked) return location.assign(address(`/analysis?${linked}`));
    const body = file.files?.[0] ?? new Blob([text.value]);
    if (body.size > FILE_MIB << 20) throw new Error(t("analysis-too-large", { limit: FILE_MIB }));
    // A bare list of moves is a game of the variant on the board, where that is possible.
    const { variant } = study.tree;
    const isUsable = from.value === "" || variant.startsWith(`${boards.dataset.game}:`);
    const query = new URLSearchParams({
      from: from.value,
      variant: chosen,
      fallback: isUsable ? variant : "",
      game: choice.value || "1",
    });
    /** @type {ReadRecord} */
    const { game, count, titles, warnings } = await request(
      "POST",
      `/api/records/read?${query}`,
      body,
    );
    if (count > 1 && part("import-games").hidden) {
      fill(part("import-count"), t("analysis-choose-game", { count }));
      fill(
        choice,
        ...titles.map((title, index) =>
          el("option", { value: index + 1 }, `${index + 1}. ${title}`),
        ),
      );
      part("import-games").hidden = false;
      return choice.focus();
    }
    await open(new Tree(game));
    dialog.close();
    showWarnings(warnings);
  }

  /** @param {string} message names the boards that the log fits */
  function askForBoard(message) {
    const buttons = [...boards.querySelectorAll("button")];
    for (const button of buttons) button.hidden = !message.includes(button.value);
    boards.hidden = false;
    buttons.find((button) => !button.hidden)?.focus();
  }

  async function submit(chosen = "") {
    fill(part("import-error"));
    boards.hidden = true;
    await read(chosen).catch((error) => {
      if (error instanceof ApiError && error.code === "which_board")
        return askForBoard(error.message);
      fill(part("import-error"), explain(error));
      if (!file.value) goToLine(text, Number(/^line (\d+)/.exec(error.message)?.[1]));
    });
  }

  function forgetGames() {
    fill(choice);
    part("import-games").hidden = true;
    boards.hidden = true;
  }

  onClick("open-import", () => dialog.showModal());
  for (const button of boards.querySelectorAll("button"))
    button.addEventListener("click", () => submit(`${boards.dataset.game}:${button.value}`));
  from.addEventListener("change", forgetGames);
  text.addEventListener("input", () => {
    file.value = "";
    forgetGames();
  });
  file.addEventListener("change", () => {
    forgetGames();
    if (file.value) submit();
  });
  part("import-form").addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
}

/**
 * Stays above the moves until another game is opened.
 * @param {string[]} warnings
 */
export function showWarnings(warnings) {
  document.querySelector("#problem")?.remove();
  if (warnings.length > 0) part("game").after(notice(warnings));
}

/** @param {string[]} warnings */
const notice = (warnings) =>
  el(
    "div",
    { id: "problem", class: "notice small", role: "alert" },
    ...warnings.map((warning) => el("p", {}, t("analysis-warning", { warning: explain(warning) }))),
  );

/**
 * Puts the caret at the end of a line. Selecting the line would let one key wipe it.
 * @param {HTMLTextAreaElement} box
 * @param {number} line from 1
 */
function goToLine(box, line) {
  if (!line) return;
  const end = box.value.split("\n", line).join("\n").length;
  box.setSelectionRange(end, end);
  box.focus();
}

/**
 * @param {Tree} tree
 * @returns {Promise<string>}
 */
export const recordOf = async (tree) => (await request("POST", "/api/records/write", tree)).text;

/**
 * The dialog with the link, the record and the pictures.
 * @param {Study} study
 * @param {import("./bench.js").Keeper["link"]} linkHere
 */
export function offerExport(study, linkHere) {
  const link = (/** @type {string} */ id) => find(`#export-${id}`, HTMLAnchorElement);
  const field = find("#export-link", HTMLInputElement);
  const box = find("#export-text", HTMLTextAreaElement);
  field.addEventListener("focus", () => field.select());
  onClick("open-export", async () => {
    const { tree, node } = study;
    const { address, isWhole } = linkHere();
    field.value = new URL(address, location.href).href;
    part("export-loss").hidden = isWhole;
    link("position").href = `/api/analysis/position.svg?${tree.query(node)}`;
    link("animation").href = `/api/analysis/game.svg?${tree.query(node.end())}`;
    URL.revokeObjectURL(link("record").href);
    link("record").removeAttribute("href");
    box.value = "";
    fill(part("export-error"));
    find("#export", HTMLDialogElement).showModal();
    try {
      box.value = await recordOf(tree);
      link("record").href = URL.createObjectURL(new Blob([box.value], { type: "text/plain" }));
    } catch (error) {
      fill(part("export-error"), explain(error));
    }
  });
}

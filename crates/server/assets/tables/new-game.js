import { createBoard } from "../games/registry.js";
import { request, requestAsPlayer } from "../web/api.js";
import { fill, find } from "../web/dom.js";
import { fieldsOf, onSubmit } from "../web/form.js";
import { prefer, preference } from "../web/preferences.js";
import { toastError } from "../web/toast.js";
import { clockOf, offer, refreshTerms, variantOf } from "./terms.js";

/** @import { Scene } from "../board/types.js" */
/** @typedef {Record<string, string>} Fields */

const form = find("#new-game", HTMLFormElement);
const control = (/** @type {string} */ name) =>
  /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @param {Fields} fields */
const seatsOf = (fields) =>
  [1, 2, 3]
    .filter((seat) => seat < 3 || fields["3p"])
    .map((seat) =>
      fields[`seat${seat}`].replace("player", () => `player:${fields[`name${seat}`]?.trim()}`),
    );

function refresh() {
  refreshTerms(form);
  const yali = control("game").value === "yali";

  for (const classic of form.querySelectorAll("option")) {
    if (classic.value !== "computer:classic") continue;
    if (classic.selected && !yali)
      /** @type {HTMLOptionElement} */ (classic.previousElementSibling).selected = true;
    classic.disabled = classic.hidden = !yali;
  }
  const colours = yali ? ["South, who starts", "North"] : ["White, who starts", "Black", "Red"];
  for (const [index, colour] of colours.entries()) {
    fill(find(`#colour${index + 1}`, HTMLElement), colour);
    offer(form, `player${index + 1}`, control(`seat${index + 1}`).value === "player");
  }

  const seats = seatsOf(fieldsOf(form));
  const others = seats.filter((seat) => seat === "open" || seat.startsWith("player"));
  control("rated").disabled = others.length + Number(seats.includes("me")) < seats.length;
  fill(find("#start", HTMLElement), others.length > 0 ? "Open the table" : "Start the game");
  preview(variantOf(fieldsOf(form)));
}

let previewed = "";

/** @param {string} variant */
async function preview(variant) {
  if (variant === previewed) return;
  previewed = variant;
  try {
    /** @type {Scene} */
    const scene = await request("GET", `/api/scene?variant=${variant}`);
    if (variant !== previewed) return;
    const board = createBoard(scene.game);
    board.editing = scene.game === "yali";
    board.scene = scene;
    board.addEventListener("cell", (event) =>
      chooseOnBoard(scene, /** @type {CustomEvent} */ (event).detail.cell),
    );
    fill(find("#preview", HTMLElement), board);
  } catch (error) {
    previewed = "";
    toastError(error);
  }
}

/**
 * A side's fourth edge marble, or its hole, switches the rules; a marble of the far side's picks
 * that side's metal.
 * @param {Scene} scene
 * @param {string} cell
 */
function chooseOnBoard(scene, cell) {
  if (cell === "w4" || cell === `e${scene.size - 3}`) control("advanced").click();
  else if (scene.pieces[cell] === "north") {
    control("metal").value = preference("metal") === "gold" ? "silver" : "gold";
    prefer("metal", control("metal").value);
  }
}

const asked = new URLSearchParams(location.search);
control("game").value = asked.get("game") ?? control("game").value;
control("metal").value = preference("metal");
control("seat2").value = control("seat3").value = `computer:${preference("level")}`;
if (asked.has("open")) control("seat2").value = control("seat3").value = "open";
if (asked.has("challenge")) {
  control("seat2").value = "player";
  control("name2").value = asked.get("challenge") ?? "";
}

form.addEventListener("change", () => {
  prefer("metal", control("metal").value);
  refresh();
});
// Going back to the page restores the fields only after the script has run.
addEventListener("pageshow", refresh);
refresh();

onSubmit(form, async (fields) => {
  const table = await requestAsPlayer("POST", "/api/tables", {
    variant: variantOf(fields),
    seats: seatsOf(fields),
    clock: clockOf(fields),
    rated: "rated" in fields,
    private: "private" in fields,
    shuffle: "shuffle" in fields,
  });
  return `/t/${table.id}`;
});

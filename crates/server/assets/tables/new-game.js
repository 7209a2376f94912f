import { coloursOf, gameOf, variants } from "../games/described.js";
import { createBoard, partsOf } from "../games/registry.js";
import { request, requestAsPlayer } from "../web/api.js";
import { capitalise, fill, find, set } from "../web/dom.js";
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
    .slice(0, variants[variantOf(form)].seats)
    .map((seat) =>
      fields[`seat${seat}`].replace("player", () => `player:${fields[`name${seat}`]?.trim()}`),
    );

function refresh() {
  refreshTerms(form);
  const game = gameOf(variantOf(form));

  for (const classic of form.querySelectorAll("option")) {
    if (classic.value !== "computer:classic") continue;
    if (classic.selected && !game.has_classic)
      /** @type {HTMLOptionElement} */ (classic.previousElementSibling).selected = true;
    classic.disabled = classic.hidden = !game.has_classic;
  }
  for (const [index, colour] of coloursOf(game.id).entries()) {
    fill(find(`#colour${index + 1}`, HTMLElement), capitalise(colour), !index && ", who starts");
    offer(form, `player${index + 1}`, control(`seat${index + 1}`).value === "player");
  }

  const seats = seatsOf(fieldsOf(form));
  const others = seats.filter((seat) => seat === "open" || seat.startsWith("player"));
  const rated = form.querySelector("[name=rated]");
  if (rated) set(rated, { disabled: others.length + Number(seats.includes("me")) < seats.length });
  fill(find("#start", HTMLElement), others.length > 0 ? "Open the table" : "Start the game");
  preview(variantOf(form));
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
    const { chooseOnPreview } = partsOf[scene.game];
    board.editing = Boolean(chooseOnPreview);
    board.scene = scene;
    board.addEventListener("cell", (event) =>
      chooseOnPreview?.(scene, /** @type {CustomEvent} */ (event).detail.cell, form),
    );
    fill(find("#preview", HTMLElement), board);
  } catch (error) {
    previewed = "";
    toastError(error);
  }
}

const asked = new URLSearchParams(location.search);
control("game").value = asked.get("game") ?? control("game").value;
for (const look of form.querySelectorAll("input")) {
  if (!look.closest("[data-look]")) continue;
  look.checked ||= preference(look.name) === look.value;
  look.addEventListener("change", () => prefer(look.name, look.value));
}
control("seat2").value = control("seat3").value = `computer:${preference("level")}`;
if (asked.has("open")) control("seat2").value = control("seat3").value = "open";
if (asked.has("challenge")) {
  control("seat2").value = "player";
  control("name2").value = asked.get("challenge") ?? "";
}

// A phone's screen holds only the essentials.
const more = find("details", HTMLDetailsElement, form);
more.open = matchMedia("(width >= 56rem)").matches;

form.addEventListener("change", refresh);
// Going back to the page restores the fields only after the script has run.
addEventListener("pageshow", refresh);
refresh();

onSubmit(form, async (fields) => {
  const table = await requestAsPlayer("POST", "/api/tables", {
    variant: variantOf(form),
    seats: seatsOf(fields),
    clock: clockOf(fields),
    rated: "rated" in fields,
    private: "private" in fields,
    shuffle: "shuffle" in fields,
  });
  return `/t/${table.id}`;
});

import { coloursOf, gameOf, variants } from "../games/described.js";
import { createBoard, partsOf } from "../games/registry.js";
import { request, requestAsPlayer } from "../web/api.js";
import { fill, find, set } from "../web/dom.js";
import { fieldsOf, onSubmit } from "../web/form.js";
import { prefer, preference } from "../web/preferences.js";
import { toastError } from "../web/toast.js";
import { colourWord } from "../web/words.js";
import { t } from "../words/list.js";
import { clockOf, offer, refreshTerms, variantOf } from "./terms.js";

/** @import { Scene } from "../board/types.js" */
/** @typedef {Record<string, string>} Fields */

const asked = new URLSearchParams(location.search);
/** A link from the analysis board says where the game starts, and so which variant it is. */
const start = Object.hasOwn(variants, asked.get("variant") ?? "") && {
  variant: asked.get("variant") ?? "",
  position: asked.get("position") ?? "",
  moves: asked.get("moves")?.split(",").filter(Boolean) ?? [],
};
const form = find("#new-game", HTMLFormElement);
const control = (/** @type {string} */ name) =>
  /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

const chosenVariant = () => (start ? start.variant : variantOf(form));

/** @param {Fields} fields */
const seatsOf = (fields) =>
  [1, 2, 3]
    .slice(0, variants[chosenVariant()].seats)
    .map((seat) =>
      fields[`seat${seat}`].replace("player", () => `player:${fields[`name${seat}`]?.trim()}`),
    );

function refresh() {
  refreshTerms(form);
  const game = gameOf(chosenVariant());
  offer(form, "three", variants[chosenVariant()].seats === 3);

  for (const classic of form.querySelectorAll("option")) {
    if (classic.value !== "computer:classic") continue;
    if (classic.selected && !game.has_classic)
      /** @type {HTMLOptionElement} */ (classic.previousElementSibling).selected = true;
    classic.disabled = classic.hidden = !game.has_classic;
  }
  for (const [index, colour] of coloursOf(game.id).entries()) {
    const name = colourWord(colour);
    if (!start)
      fill(
        find(`#colour${index + 1}`, HTMLElement),
        index ? name : t("list-starts", { colour: name }),
      );
    offer(form, `player${index + 1}`, control(`seat${index + 1}`).value === "player");
  }

  const seats = seatsOf(fieldsOf(form));
  const others = seats.filter((seat) => seat === "open" || seat.startsWith("player"));
  const rated = form.querySelector("[name=rated]");
  const areAllPeople = others.length + Number(seats.includes("me")) === seats.length;
  if (rated) set(rated, { disabled: Boolean(start) || !areAllPeople });
  fill(find("#start", HTMLElement), others.length > 0 ? t("list-open-table") : t("list-start"));
  preview(chosenVariant());
}

let previewed = "";

/** @param {string} variant */
async function preview(variant) {
  if (variant === previewed) return;
  previewed = variant;
  try {
    const line = start ? asked : `variant=${variant}`;
    /** @type {Scene} */
    const scene = await request("GET", `/api/scene?${line}`);
    if (variant !== previewed) return;
    const board = createBoard(scene.game);
    const { chooseOnPreview } = partsOf[scene.game];
    board.editing = !start && Boolean(chooseOnPreview);
    board.scene = scene;
    board.addEventListener("cell", (event) =>
      chooseOnPreview?.(scene, /** @type {CustomEvent} */ (event).detail.cell, form),
    );
    fill(find("#preview", HTMLElement), board);
    if (start) showStart(scene);
  } catch (error) {
    previewed = "";
    toastError(error);
  }
}

/** A swap may have traded the colours. @param {Scene} scene */
function showStart(scene) {
  for (const [index, colour] of scene.colours.entries()) {
    const name = colourWord(colour);
    const label = index + 1 === scene.to_move ? t("list-starts", { colour: name }) : name;
    fill(find(`#colour${index + 1}`, HTMLElement), label);
  }
}

form.classList.toggle("from-here", Boolean(start));
find("#from-here", HTMLElement).hidden = !start;
control("game").value =
  (start ? gameOf(start.variant).id : asked.get("game")) ?? control("game").value;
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
    variant: chosenVariant(),
    seats: seatsOf(fields),
    clock: clockOf(fields),
    rated: "rated" in fields,
    private: "private" in fields,
    shuffle: "shuffle" in fields,
    ...start,
  });
  return `/t/${table.id}`;
});

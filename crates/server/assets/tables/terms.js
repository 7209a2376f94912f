// The fields for a variant and a clock, which games and tournaments share.

import { games, variants } from "../games/described.js";

/** @typedef {Record<string, string>} Fields */

/**
 * The options that apply and are not their default, as words of a variant's name.
 * @param {HTMLFormElement} form
 */
function chosenOptions(form) {
  const chosen = "[data-option] :is(input, select):enabled";
  return [...form.querySelectorAll(chosen)].flatMap((it) => {
    if (it instanceof HTMLSelectElement)
      return it.selectedOptions[0].defaultSelected ? [] : `${it.name}=${it.value}`;
    if (!(it instanceof HTMLInputElement) || !it.checked || it.defaultChecked) return [];
    return it.type === "radio" ? it.value : it.name;
  });
}

/**
 * The name of the variant that a form describes.
 * @param {HTMLFormElement} form
 */
export function variantOf(form) {
  const words = [String(new FormData(form).get("game")), ...chosenOptions(form)].sort().join();
  const names = Object.keys(variants);
  return names.find((name) => name.split(/[:,]/).sort().join() === words) ?? words;
}

/** @param {Fields} fields */
export function clockOf({ clock, minutes, increment, days }) {
  if (clock === "days") return { days: Number(days) };
  if (clock !== "live") return undefined;
  return { initial: Math.round(Number(minutes) * 60), increment: Number(increment) };
}

/**
 * Shows the parts marked `data-when=…` that apply; the rest are hidden and left out of the form.
 * @param {HTMLFormElement} form
 * @param {string} part
 * @param {boolean} applies
 */
export function offer(form, part, applies) {
  for (const fieldset of form.querySelectorAll("fieldset"))
    if (fieldset.dataset.when === part) fieldset.disabled = fieldset.hidden = !applies;
}

/**
 * Offers the options of the chosen game and clock.
 * @param {HTMLFormElement} form
 */
export function refreshTerms(form) {
  const control = (/** @type {string} */ name) =>
    /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  for (const game of Object.keys(games)) offer(form, game, control("game").value === game);
  for (const { dataset, firstElementChild } of form.querySelectorAll("div")) {
    const other = dataset.needs ?? dataset.excludes;
    const input = other && firstElementChild?.querySelector("input");
    if (input) input.disabled = control(other).checked !== (other === dataset.needs);
  }
  offer(form, "three", variants[variantOf(form)].seats === 3);
  for (const clock of ["live", "days"]) offer(form, clock, control("clock").value === clock);
}

// The fields for a variant and a clock, which games and tournaments share.

/** @typedef {Record<string, string>} Fields */

/**
 * Only options that apply are among the fields, since the others are disabled.
 * @param {Fields} fields
 */
export function variantOf(fields) {
  const ticked = ["3p", "swap", "must-block", "advanced"].filter((option) => fields[option]);
  return `${fields.game}:${[fields.board ?? `rows=${fields.rows}`, ...ticked]}`;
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
  const yali = control("game").value === "yali";
  const three = !yali && control("3p").checked;
  offer(form, "yavalath", !yali);
  offer(form, "yali", yali);
  offer(form, "three", three);
  control("swap").disabled = three;
  control("must-block").disabled = !three;
  for (const clock of ["live", "days"]) offer(form, clock, control("clock").value === clock);
}

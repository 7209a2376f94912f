import { requestAsPlayer } from "../web/api.js";
import { find } from "../web/dom.js";
import { onSubmit } from "../web/form.js";
import { prefer, preference } from "../web/preferences.js";

/**
 * Makes a private table with the visitor in the first seat, and gives its id.
 * @param {Record<string, string>} fields of a game's form
 * @returns {Promise<string>}
 */
export async function startGame({ variant, opponent, level }) {
  const seats = ["me", opponent === "computer" ? `computer:${level}` : opponent];
  return (await requestAsPlayer("POST", "/api/tables", { variant, seats, private: true })).id;
}

for (const form of document.querySelectorAll("form")) {
  const level = find("select", HTMLSelectElement, form);
  const hasClassic = level.querySelector("[value=classic]");
  level.value = hasClassic && preference("classic") === "on" ? "classic" : preference("level");
  level.addEventListener("change", () => {
    if (hasClassic) prefer("classic", level.value === "classic" ? "on" : "off");
    if (level.value !== "classic") prefer("level", level.value);
  });
  onSubmit(form, async (fields) => `/t/${await startGame(fields)}`);
}

import { requestAsPlayer } from "../web/api.js";
import { find } from "../web/dom.js";
import { onSubmit } from "../web/form.js";
import { prefer, preference } from "../web/preferences.js";

for (const form of document.querySelectorAll("form")) {
  const level = find("select", HTMLSelectElement, form);
  level.value = preference("level");
  level.addEventListener("change", () => prefer("level", level.value));
  onSubmit(form, async ({ variant, opponent, level }) => {
    const seats = ["me", opponent === "computer" ? `computer:${level}` : opponent];
    const table = await requestAsPlayer("POST", "/api/tables", { variant, seats, private: true });
    return `/t/${table.id}`;
  });
}

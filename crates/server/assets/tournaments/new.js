import { variants } from "../games/described.js";
import { clockOf, offer, refreshTerms, variantOf } from "../tables/terms.js";
import { request } from "../web/api.js";
import { find } from "../web/dom.js";
import { fieldsOf, onSubmit } from "../web/form.js";

const form = find("#new-tournament", HTMLFormElement);

function refresh() {
  refreshTerms(form);
  const { format, clock } = fieldsOf(form);
  offer(form, "swiss", format === "swiss");
  offer(form, "league", format !== "swiss" && clock === "days");
  offer(form, "two", variants[variantOf(form)].seats === 2);
  find("[name=rated]", HTMLInputElement).disabled = "openings" in fieldsOf(form);
  offer(form, "in-rounds", !("league" in fieldsOf(form)));
}
form.addEventListener("change", refresh);
// Going back to the page restores the fields only after the script has run.
addEventListener("pageshow", refresh);
refresh();

onSubmit(form, async (fields) => {
  const { id } = await request("POST", "/api/tournaments", {
    name: fields.name,
    format: fields.format,
    rounds: fields.rounds ? Number(fields.rounds) : undefined,
    variant: variantOf(form),
    clock: clockOf(fields),
    pause: fields.pause ? Number(fields.pause) : undefined,
    league: "league" in fields,
    openings: "openings" in fields,
    starts: fields.starts ? new Date(fields.starts).getTime() : undefined,
    rated: "rated" in fields,
    private: "private" in fields,
  });
  // The tournament is made by now; should this fail, its page offers to join.
  if (fields.play) await request("POST", `/api/tournaments/${id}/join`).catch(() => {});
  return `/tournaments/${id}`;
});

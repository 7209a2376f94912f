import { requestAsPlayer } from "../web/api.js";
import { find } from "../web/dom.js";
import { onSubmit } from "../web/form.js";
import { contentsOf } from "./contents.js";

const form = find("#new-form", HTMLFormElement);

find("#open-new", HTMLElement).addEventListener("click", () =>
  find("#new", HTMLDialogElement).showModal(),
);
onSubmit(form, async ({ name, visibility }) => {
  const body = { name, visibility, ...(await contentsOf(form)) };
  const { id, warnings } = await requestAsPlayer("POST", "/api/studies", body);
  if (warnings.length > 0) sessionStorage.setItem(`warnings ${id}`, JSON.stringify(warnings));
  return `/s/${id}`;
});

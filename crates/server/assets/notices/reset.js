import { request } from "../web/api.js";
import { find } from "../web/dom.js";
import { onSubmit } from "../web/form.js";

const form = find("main form", HTMLFormElement);

onSubmit(form, async (fields) => {
  if ("token" in fields) return request("PUT", "/api/password-resets", fields).then(() => "/");
  await request("POST", "/api/password-resets", fields);
  find("[role=status]", HTMLElement, form).hidden = false;
  return undefined;
});

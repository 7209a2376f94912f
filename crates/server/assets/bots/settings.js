import { request } from "../web/api.js";
import { confirmed } from "../web/confirm.js";
import { copy } from "../web/copy.js";
import { button, el, fill, find } from "../web/dom.js";
import { onSubmit } from "../web/form.js";
import { toastError } from "../web/toast.js";
import { day } from "../web/words.js";
import { t } from "../words/account.js";

/** @typedef {import("api").components["schemas"]["ApiToken"]} ApiToken */

const form = find("#new-token", HTMLFormElement);
const made = find("#made", HTMLElement);
const secret = find("input", HTMLInputElement, made);

/** @param {ApiToken} token */
async function revoke({ id, label }) {
  if (!(await confirmed(t("account-ask-revoke", { label }), t("account-revoke")))) return;
  await request("DELETE", `/api/me/tokens/${id}`);
  if (made.dataset.id === id) made.hidden = true;
  await showTokens();
}

/** @param {ApiToken} token */
function line(token) {
  const since = t("account-made-on", { date: day(token.created) });
  const attributes = {
    class: "danger",
    "aria-label": t("account-revoke-named", { label: token.label }),
  };
  return el(
    "li",
    { class: "row apart" },
    el("span", {}, el("b", {}, token.label), el("span", { class: "muted small" }, " ", since)),
    button(t("account-revoke"), () => revoke(token).catch(toastError), attributes),
  );
}

async function showTokens() {
  /** @type {ApiToken[]} */
  const tokens = await request("GET", "/api/me/tokens");
  fill(find("#tokens", HTMLElement), ...tokens.map(line));
}

onSubmit(form, async (fields) => {
  const { id, token } = await request("POST", "/api/me/tokens", fields);
  form.reset();
  [made.hidden, made.dataset.id, secret.value] = [false, id, token];
  secret.select();
  await showTokens();
  return undefined;
});
find("button", HTMLElement, made).addEventListener("click", () => copy(secret, "token"));

const marking = document.forms.namedItem("mark");
if (marking)
  onSubmit(marking, async () => {
    if (!(await confirmed(t("account-ask-bot"), t("account-make-bot")))) return undefined;
    await request("POST", "/api/me/bot");
    return location.pathname;
  });

fill(find("#address", HTMLElement), location.origin);
showTokens().catch(toastError);

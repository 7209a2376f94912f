import { request } from "../web/api.js";
import { confirmed } from "../web/confirm.js";
import { onSubmit } from "../web/form.js";
import { toast } from "../web/toast.js";
import { t } from "../words/account.js";

/** Where the visitor was going before signing in; only this site will do. */
function destination() {
  const asked = new URLSearchParams(location.search).get("next") ?? "/";
  const next = new URL(URL.canParse(asked, location.href) ? asked : "/", location.href);
  return next.origin === location.origin ? next.href : "/";
}

/** What each form does, by its id. @type {Record<string, Parameters<typeof onSubmit>[1]>} */
const ACTIONS = {
  "sign-in": (fields) => request("POST", "/api/sessions", fields).then(destination),
  "sign-up": (fields) => request("POST", "/api/accounts", fields).then(destination),
  "sign-out": ({ path }) => request("DELETE", path).then(() => "/"),
  async password(fields) {
    await request("POST", "/api/me/password", fields);
    document.forms.namedItem("password")?.reset();
    toast(t("account-password-changed"));
    return undefined;
  },
  async delete(fields) {
    if (!(await confirmed(t("account-ask-delete"), t("account-delete")))) return undefined;
    await request("DELETE", "/api/me", fields);
    return "/";
  },
};

for (const form of document.forms) onSubmit(form, ACTIONS[form.getAttribute("id") ?? ""]);

// The page was made for who the visitor was. A form of its own that changes them leads on itself.
addEventListener("visitor", () => document.querySelector("[aria-busy]") || location.reload());

import { request } from "../web/api.js";
import { el, fill, find } from "../web/dom.js";
import { toastError } from "../web/toast.js";
import { t } from "../words/report.js";
import { playerLine } from "./tools.js";

request("GET", "/api/me/blocks").then((/** @type {string[]} */ names) => {
  const nobody = names.length === 0 && el("p", {}, t("report-nobody"));
  fill(find("#blocked", HTMLElement), nobody, ...names.map((name) => playerLine(name)));
}, toastError);

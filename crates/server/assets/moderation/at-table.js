// Under a table's chat: a way to report or block the others.

import { request } from "../web/api.js";
import { el, fill } from "../web/dom.js";
import { pathOf } from "../web/server.js";
import { toastError } from "../web/toast.js";
import { visitor, visitorKnown } from "../web/visitor.js";
import { t } from "../words/table.js";

/** @import { Table } from "../tables/types.js" */

const lines = el("div", { class: "stack" });
const tools = el("details", { class: "small" }, el("summary", {}, t("table-report")), lines);

async function showOthers() {
  const { playerLine } = await import("./tools.js");
  /** @type {Table} */
  const { id, seats, you } = await request("GET", pathOf().replace("/t/", "/api/tables/"));
  const others = seats.filter(({ kind }, index) => kind !== "computer" && !you.includes(index + 1));
  fill(lines, ...others.map(({ name }) => name && playerLine(name, id)));
}
tools.addEventListener("toggle", () => tools.open && showOthers().catch(toastError));

const offer = () => (visitor ? document.querySelector(".chat")?.append(tools) : tools.remove());
visitorKnown.then(offer);
addEventListener("visitor", offer);

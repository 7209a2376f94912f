import { part } from "../study/parts.js";
import { el, fill } from "../web/dom.js";
import { prefer, preference } from "../web/preferences.js";
import { t } from "../words/explorer.js";
import { Explorer } from "./explorer.js";

/**
 * The explorer on the analysis board, where it asks nothing until it is unfolded.
 * @param {import("../study/study.js").Study} study
 */
export function offerExplorer(study) {
  const place = el("div", { class: "explorer" });
  const fold = el(
    "details",
    { class: "study-card", open: preference("explorer") === "open" },
    el("summary", {}, t("explorer-title")),
    place,
  );
  fill(part("explorer"), fold);
  const explorer = new Explorer(
    ({ move, colour }) => study.play([{ move, colour }]),
    undefined,
    place,
  );
  const follow = () => {
    part("explorer").hidden = study.mode !== "analyse";
    if (fold.open && study.mode === "analyse") explorer.show(study.tree.query(study.node));
  };
  study.on("go mode", follow);
  fold.addEventListener("toggle", () => {
    prefer("explorer", fold.open ? "open" : "");
    follow();
  });
}

import { setUpBench } from "../study/bench.js";
import { part } from "../study/parts.js";
import { Study } from "../study/study.js";
import { recordOf, showWarnings } from "../study/transfer.js";
import { Tree } from "../study/tree.js";
import { explain } from "../web/api.js";
import { button, el, fill } from "../web/dom.js";
import { address } from "../web/server.js";
import { toast } from "../web/toast.js";
import { playerName } from "../web/words.js";
import { t } from "../words/studies.js";
import { Chapters } from "./chapters.js";
import { attend } from "./class.js";
import { Copy } from "./copy.js";
import { offerSharing } from "./sharing.js";

/** @import { Edit } from "./types.js" */

/** Browsers limit how often a page may change its address. */
const ADDRESS_AFTER_MS = 300;

const asked = new URLSearchParams(location.search);
const copy = new Copy(JSON.parse(part("game").dataset.study ?? ""));
const study = new Study(new Tree(copy.saved.chapters[0].game));
const chapters = new Chapters(study, copy);
let addressing = 0;

function here() {
  const { moves } = study.node;
  const query = `chapter=${chapters.id}${moves.length > 0 ? `&moves=${moves}` : ""}`;
  return address(`/s/${copy.saved.id}?${query}`);
}

function showState() {
  const { name, owner, role } = copy.saved;
  const states = {
    saved: t("studies-saved"),
    saving: t("studies-saving"),
    offline: t("studies-offline"),
  };
  const state = copy.mayEdit ? states[copy.state] : t("studies-reading");
  part("study").dataset.role = role;
  fill(part("study-name"), name);
  fill(
    part("byline"),
    owner ? t("studies-by", { owner: playerName(owner) }) : t("studies-on-device"),
  );
  if (part("saving").textContent === state) return;
  fill(part("saving"), state);
  if (copy.state === "offline") toast(state);
}

/**
 * Says what was not saved, and hands back a comment's words.
 * @param {{ edit: Edit, error: unknown }} refusal
 */
function showRefusal({ edit, error }) {
  const notice = part("unsaved");
  const label = t("studies-unsaved-comment");
  const earlier = [...notice.querySelectorAll("textarea")];
  const text = edit.do === "comment" ? edit.text : "";
  const dismiss = () => {
    fill(notice).hidden = true;
  };
  fill(
    notice,
    el("p", {}, t("studies-refused", { cause: explain(error) })),
    ...earlier.filter((it) => !text.startsWith(it.value)),
    text !== "" && el("textarea", { readonly: true, "aria-label": label }, text),
    button(t("studies-dismiss"), dismiss),
  ).hidden = false;
}

setUpBench(study, {
  open: async (tree) => chapters.add({ record: await recordOf(tree) }),
  link: () => ({ address: here(), isWhole: true }),
});
offerSharing(copy);
/** @type {Study["onChange"]} */
study.onChange = (node, change) => {
  const edit = /** @type {Edit} */ ({ ...change, chapter: chapters.id, path: node.moves });
  if (copy.mayEdit) copy.keep(edit);
};
copy.addEventListener("change", () => {
  showState();
  chapters.update();
});
copy.addEventListener("refusal", (event) => showRefusal(/** @type {CustomEvent} */ (event).detail));
study.on("go", () => {
  clearTimeout(addressing);
  addressing = setTimeout(() => history.replaceState(null, "", here()), ADDRESS_AFTER_MS);
});

showState();
showWarnings(JSON.parse(sessionStorage.getItem(`warnings ${copy.saved.id}`) ?? "[]"));
sessionStorage.removeItem(`warnings ${copy.saved.id}`);
chapters.open(Number(asked.get("chapter")), asked.get("moves")?.split(",") ?? []);
if (copy.saved.owner)
  attend(study, copy, chapters, !copy.mayEdit, () => {
    fill(part("unsaved"), t("studies-gone")).hidden = false;
  });

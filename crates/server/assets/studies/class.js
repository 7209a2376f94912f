import { part } from "../study/parts.js";
import { ApiError, request } from "../web/api.js";
import { fill, find } from "../web/dom.js";
import { Live } from "../web/live.js";
import { playerName } from "../web/words.js";
import { t } from "../words/studies.js";

/** @import { Study } from "../study/study.js" */
/** @import { Chapters } from "./chapters.js" */
/** @import { Copy } from "./copy.js" */
/** @import { News, Place } from "./types.js" */

/**
 * Keeps up with others' edits. The owner's page tells where it is, and the others may follow.
 * @param {Study} study
 * @param {Copy} copy
 * @param {Chapters} chapters
 * @param {boolean} follows at first
 * @param {() => void} onGone
 */
export function attend(study, copy, chapters, follows, onGone) {
  const toggle = find("#follow", HTMLInputElement);
  /** @type {Place | null} */
  let place = null;
  let told = "";
  let isTelling = false;
  /** The last node that the page went to by itself. */
  let ledTo = study.node;

  function follow() {
    const { role, owner } = copy.saved;
    part("following").hidden = role === "owner" || !place;
    fill(part("leader"), t("studies-follow", { owner: playerName(owner ?? "") }));
    if (role === "owner" || !place || !toggle.checked || study.mode !== "analyse") return;
    if (place.chapter !== chapters.id || study.tree.follow(place.path) !== study.node)
      chapters.open(place.chapter, place.path);
    ledTo = study.node;
  }

  async function lead() {
    const { role, visibility, editors } = copy.saved;
    const here = { chapter: chapters.id, path: study.node.moves };
    const isAlone = visibility === "private" && editors.length === 0;
    if (role !== "owner" || isAlone || isTelling || JSON.stringify(here) === told) return;
    [isTelling, told] = [true, JSON.stringify(here)];
    await request("PUT", `${copy.path}/place`, here).catch(() => {});
    isTelling = false;
    lead();
  }

  const refresh = () =>
    copy.refresh().catch((error) => {
      if (!(error instanceof ApiError && error.status === 404)) return;
      live.close();
      onGone();
    });

  /** @param {News} news */
  async function hear({ version, editors, place: owners }) {
    place = owners;
    if (version > copy.saved.version || `${editors}` !== `${copy.saved.editors}`) await refresh();
    follow();
  }
  /** @type {Live<News>} */
  const live = new Live(`${copy.path}/live`, hear, (isConnected) => {
    if (isConnected) return lead();
    told = "";
    return refresh();
  });

  toggle.checked = follows;
  toggle.addEventListener("change", follow);
  copy.addEventListener("change", () => {
    follow();
    lead();
  });
  study.on("go", () => {
    lead();
    // Whoever steps away by themselves stops following.
    queueMicrotask(() => {
      if (study.node !== ledTo && place) toggle.checked = false;
    });
  });
}

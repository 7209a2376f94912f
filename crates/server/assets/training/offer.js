import { request } from "../web/api.js";
import { el } from "../web/dom.js";
import { pathOf } from "../web/server.js";
import { colourWord, listed, percent } from "../web/words.js";
import { t } from "../words/training.js";

/** @import { GameReview } from "../study/types.js" */

/** The table whose review this page was opened as. */
export const table = pathOf().match(/^\/t\/([^/]+)/)?.[1];

/**
 * Each seat's accuracy, and the way to a second try at its mistakes: the reader's own, if they played.
 * @param {GameReview} review
 * @param {string} line as a query
 */
export async function trainingAfter({ colours, accuracy, mistakes }, line) {
  /** @type {number[]} */
  const own = table
    ? await request("GET", `/api/tables/${table}`).then(
        (it) => it.you,
        () => [],
      )
    : [];
  const figures = colours.flatMap((colour, index) => {
    const share = accuracy[index];
    return share == null
      ? []
      : t("training-seat-accuracy", { colour: colourWord(colour), share: percent(share / 100) });
  });
  const links = colours.map((colour, index) => {
    const at = mistakes.filter((it) => it.seat === index + 1).map((it) => it.ply);
    if (at.length === 0 || (own.length > 0 && !own.includes(index + 1))) return false;
    const label =
      own.length === 1
        ? t("training-own-mistakes")
        : t("training-their-mistakes", { colour: colourWord(colour) });
    return el("a", { class: "button", href: `/mistakes?${line}&at=${at}` }, label);
  });
  return [
    figures.length > 0 &&
      el("p", { class: "small muted" }, t("training-accuracies", { seats: listed(figures) })),
    ...links,
  ];
}

// A player's accuracy over time, and the mistakes that recur.

import { games } from "../games/described.js";
import { request } from "../web/api.js";
import { el, fill, find, svg } from "../web/dom.js";
import { day, percent } from "../web/words.js";
import { t } from "../words/training.js";

/** @typedef {import("../study/types.js").Schemas["Form"]} Form */

const [LEFT, RIGHT, TOP, BOTTOM] = [40, 296, 6, 86];

/** @param {Form["games"]} reviewed */
function graph(reviewed) {
  const x = (/** @type {number} */ index) =>
    LEFT + ((RIGHT - LEFT) * (index + 0.5)) / reviewed.length;
  const y = (/** @type {number} */ accuracy) => BOTTOM - ((BOTTOM - TOP) * accuracy) / 100;
  const [first, last] = [reviewed[0], reviewed[reviewed.length - 1]];
  const label = t("training-graph", {
    first: percent(first.accuracy / 100),
    last: percent(last.accuracy / 100),
  });
  return svg(
    "svg",
    { class: "accuracy", viewBox: "0 0 300 106", role: "img", "aria-label": label },
    ...[0, 50, 100].flatMap((it) => [
      svg("line", { x1: LEFT, x2: RIGHT, y1: y(it), y2: y(it) }),
      svg("text", { y: y(it) + 4 }, percent(it / 100)),
    ]),
    svg("polyline", {
      points: reviewed.map((it, index) => `${x(index)},${y(it.accuracy)}`).join(" "),
    }),
    ...reviewed.map((it, index) => svg("circle", { cx: x(index), cy: y(it.accuracy), r: 2.5 })),
    svg("text", { x: LEFT, y: 103 }, day(first.created)),
    svg("text", { x: RIGHT, y: 103, "text-anchor": "end" }, day(last.created)),
  );
}

/** @param {Form} form */
function card({ game, games: reviewed, mistakes }) {
  const mean = reviewed.reduce((sum, it) => sum + it.accuracy, 0) / reviewed.length;
  const habits = mistakes.map(({ kind, count, lesson, theme }) =>
    el(
      "li",
      {},
      el("span", {}, t(`training-kind-${kind}`), " ", el("small", { class: "muted" }, `×${count}`)),
      lesson != null && el("a", { href: `/learn/${game}?step=${lesson}` }, t("training-lesson")),
      el(
        "a",
        { href: `/puzzles?${new URLSearchParams({ game, theme: theme ?? "" })}` },
        t("training-puzzles"),
      ),
    ),
  );
  return el(
    "div",
    { class: "card stack" },
    el("h3", {}, games[game].name),
    el(
      "p",
      { class: "small muted" },
      t("training-mean", { share: percent(mean / 100), count: reviewed.length }),
    ),
    graph(reviewed),
    habits.length > 0 &&
      el("ul", { class: "habits", "aria-label": t("training-habits") }, ...habits),
  );
}

const place = find("#form", HTMLElement);
/** @type {Form[]} */
const forms = await request(
  "GET",
  `/api/players/${encodeURIComponent(place.dataset.player ?? "")}/form`,
);
fill(
  place,
  el("h2", {}, t("training-accuracy")),
  el("div", { class: "forms" }, ...forms.map(card)),
);
place.hidden = forms.length === 0;

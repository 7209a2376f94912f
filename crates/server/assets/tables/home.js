import { miniature } from "../board/miniature.js";
import { games } from "../games/described.js";
import { listing } from "../tournaments/listing.js";
import { request } from "../web/api.js";
import { el, fill, find, set } from "../web/dom.js";
import { watchOwnTables } from "../web/visitor.js";
import { colourWord } from "../web/words.js";
import { t } from "../words/list.js";
import { awaitsMove } from "./facts.js";
import "./own-games.js";

/** @import { Schemas } from "./types.js" */

const TOURNAMENTS_SHOWN = 5;

async function showTournaments() {
  /** @type {Schemas["Tournaments"]} */
  const { own, open } = await request("GET", "/api/tournaments");
  const others = open.filter(({ id }) => own.every((it) => it.id !== id));
  const shown = [...own.filter(({ status }) => status !== "over"), ...others];
  fill(find("#tournaments", HTMLElement), ...shown.slice(0, TOURNAMENTS_SHOWN).map(listing));
}

async function showPuzzle() {
  /** @type {Schemas["Puzzle"]} */
  const { scene, goal, tried } = await request("GET", "/api/puzzles/daily");
  const seat = scene.to_move ?? 1;
  const colour = colourWord(scene.colours[seat - 1]);
  const task = `${games[scene.game].name} · ${t(goal === "win" ? "list-to-win" : "list-to-defend", { colour })}`;
  const link = el(
    "a",
    { href: "/puzzles/daily" },
    el("span", { class: "miniature" }, miniature(scene, seat)),
    el("span", {}, el("b", {}, t("list-daily")), el("small", {}, task)),
    el("span", { class: tried ? "state" : "state up" }, tried ? t("list-tried") : t("list-solve")),
  );
  fill(find("#daily", HTMLElement), el("li", {}, link));
}

/** @type {string | undefined} */
let listed;

watchOwnTables(({ tables }) => {
  const waiting = tables.filter(awaitsMove);
  const moves = tables.filter((table) => table.your_move).length;
  const summary = [
    t("list-games", { count: tables.length }),
    moves > 0 ? t("list-due", { count: moves }) : t("list-none-due"),
  ].join(" · ");
  const line = find("#summary", HTMLElement);
  if (line.textContent !== summary) fill(line, tables.length > 0 && summary);
  set(find("#next-game", HTMLElement), { hidden: !waiting[0], href: `/t/${waiting[0]?.id}` });

  // A round shows as tables that come and go. Home does without what fails to load.
  const ids = String(tables.map(({ id }) => id).sort());
  if (ids !== listed && document.querySelector("#tournaments")) showTournaments().catch(() => {});
  listed = ids;
});
showPuzzle().catch(() => {});

// The server chose this page for who the visitor was.
addEventListener("visitor", () => location.reload());

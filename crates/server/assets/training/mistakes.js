// The address holds a game, and in `at` the numbers of the moves to try again.

import { coach, Exercise } from "../study/exercise.js";
import { onClick, part } from "../study/parts.js";
import { explain, request } from "../web/api.js";
import { set } from "../web/dom.js";
import { address } from "../web/server.js";
import { colourWord } from "../web/words.js";
import { t } from "../words/training.js";
import { markSteps, offerSteps } from "./steps.js";

/** @import { Scene } from "../board/types.js" */
/** @import { Stage } from "../study/exercise.js" */

const asked = new URLSearchParams(location.search);
const moves = asked.get("moves")?.split(",") ?? [];
const plies = (asked.get("at")?.split(",").map(Number) ?? []).filter((ply) => moves[ply - 1]);
/** @type {Set<number>} */
const done = new Set();
/** @type {Exercise | undefined} */
let exercise;
let current = 1;

/** @param {number} count of the game's first moves */
function lineOf(count) {
  const line = new URLSearchParams(
    [...asked].filter(([name]) => ["variant", "position"].includes(name)),
  );
  line.set("moves", moves.slice(0, count).join());
  return line;
}

/**
 * @param {Stage} stage
 * @param {Scene} scene
 * @param {string} move
 */
function showStage(stage, scene, move) {
  if (stage === "solved") done.add(current);
  const colour = scene.colours[(scene.to_move ?? 1) - 1];
  const [title, text] = {
    begin: [t("training-played", { colour: colourWord(colour), move }), t("training-find-better")],
    going: [t("training-free-move"), t("training-keep-going")],
    failed: [t("training-not-that"), t("training-try-another")],
    solved: [
      t("training-better"),
      done.size < plies.length
        ? t("training-mistakes-left", { count: plies.length - done.size })
        : t("training-all-mended"),
    ],
  }[stage];
  coach(stage, colour, title, text);
  part("hint").hidden = stage === "solved";
  part("next").hidden = current === plies.length;
  part("next").classList.toggle("primary", stage === "solved");
  if (stage === "solved")
    part(current < plies.length ? "next" : "analyse").focus({ preventScroll: true });
  markSteps(current, done);
}

/** @param {number} number */
async function begin(number) {
  current = plies[number - 1] ? number : 1;
  const ply = plies[current - 1];
  const mistake = moves[ply - 1];
  exercise?.end();
  asked.set("step", String(current));
  history.replaceState(null, "", address(`/mistakes?${asked}`));
  set(part("analyse"), { href: `/analysis?${lineOf(moves.length)}&ply=${ply}` });
  try {
    const scenes = [Math.max(ply - 2, 0), ply - 1].map((it) =>
      request("GET", `/api/scene?${lineOf(it)}`),
    );
    const [before, scene] = await Promise.all(scenes);
    if (ply !== plies[current - 1]) return;
    const judge = `/api/review/retry?${lineOf(ply - 1)}&${new URLSearchParams({ mistake })}`;
    exercise?.end();
    exercise = new Exercise(
      scene,
      (attempt) => request("POST", judge, attempt),
      (stage) => showStage(stage, scene, mistake),
    );
    exercise.begin(before);
  } catch (error) {
    coach("failed", "", t("training-failed"), explain(error));
  }
}

offerSteps(plies.length, begin);
onClick("hint", () => exercise?.hint());
onClick("next", () => begin(current + 1));
if (plies.length > 0) begin(Number(asked.get("step")));
else coach("failed", "", t("training-failed"), t("training-no-mistakes"));

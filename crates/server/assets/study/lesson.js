import { explain, request } from "../web/api.js";
import { button, el, fill, set } from "../web/dom.js";
import { prefer, preference } from "../web/preferences.js";
import { address, pathOf } from "../web/server.js";
import { t } from "../words/exercise.js";
import { coach, Exercise } from "./exercise.js";
import { onClick, part } from "./parts.js";

/** @import { Stage } from "./exercise.js" */
/** @import { LessonStep } from "./types.js" */

const game = pathOf().split("/")[2];
const path = `/api/lessons/${game}`;
/** Where the learner left off, and then the steps that are done. */
const PLACE = `lesson-${game}`;
const [leftAt, ...doneBefore] = preference(PLACE).split(" ").map(Number);
/** @type {LessonStep[]} */
let steps = [];
/** @type {Exercise | undefined} */
let exercise;
let number = 1;
/** The numbers of the steps that are done. @type {Set<number>} */
const done = new Set(doneBefore);

/** @param {Stage} stage */
function showStage(stage) {
  const step = steps[number - 1];
  const [isSolved, isLast] = [stage === "solved", number === steps.length];
  const [title, text] = {
    begin: [t("exercise-your-turn"), step.task],
    going: [t("exercise-go-on"), step.task],
    failed: [t("exercise-not-quite"), step.retry],
    solved: [t("exercise-well-done"), step.done],
  }[stage];
  coach(stage, step.scene.colours[0], title, text);
  if (isSolved) done.add(number);
  history.replaceState(null, "", address(`${pathOf()}?step=${number}`));
  prefer(PLACE, [isSolved && !isLast ? number + 1 : number, ...done].join(" "));
  part("restart").hidden = isSolved || !exercise?.moves.length;
  part("hint").hidden = isSolved;
  part("next").hidden = isLast;
  part("play").hidden = part("more").hidden = !(isLast && isSolved);
  fill(part("next"), isSolved ? t("exercise-next") : t("exercise-skip")).classList.toggle(
    "primary",
    isSolved,
  );
  if (isSolved) part(isLast ? "play" : "next").focus({ preventScroll: true });
  for (const [index, entry] of part("steps").querySelectorAll("button").entries()) {
    const isDone = done.has(index + 1);
    set(entry, {
      class: isDone && "done",
      "aria-current": index + 1 === number && "step",
      "aria-label": t(isDone ? "exercise-step-done" : "exercise-step", {
        number: index + 1,
        title: steps[index].title,
      }),
    });
  }
}

/** @param {number} wanted */
function begin(wanted) {
  number = steps[wanted - 1] ? wanted : 1;
  const { title, text, scene } = steps[number - 1];
  const judge = `${path}/${number}`;
  fill(part("step-title"), title);
  fill(part("step-text"), text);
  exercise?.end();
  exercise = new Exercise(scene, (attempt) => request("POST", judge, attempt), showStage);
  exercise.begin();
}

try {
  steps = await request("GET", path);
  const entries = steps.map(({ title }, index) =>
    el(
      "li",
      {},
      button(String(index + 1), () => begin(index + 1), { title }),
    ),
  );
  fill(part("steps"), ...entries);
  onClick("hint", () => exercise?.hint());
  onClick("restart", () => begin(number));
  onClick("next", () => begin(number + 1));
  begin(Number(new URLSearchParams(location.search).get("step") ?? leftAt));
} catch (error) {
  coach("failed", "", t("exercise-no-lesson"), explain(error));
}

import { coach, Exercise } from "../study/exercise.js";
import { onClick, part } from "../study/parts.js";
import { explain, request } from "../web/api.js";
import { prefer, preference } from "../web/preferences.js";
import { t } from "../words/training.js";
import { markSteps, offerSteps } from "./steps.js";

/** @import { Stage } from "../study/exercise.js" */
/** @import { Schemas } from "../study/types.js" */

/** A round with a slip or a hint comes back after so many others. */
const RETURNS_AFTER = 2;

/** @type {Schemas["DrillRound"][]} */
let rounds = [];
/** The rounds that are still to be won cleanly, in the order that they come. @type {number[]} */
let queue = [];
/** @type {Exercise | undefined} */
let exercise;
let current = 1;

/** @param {number[]} numbers */
function line(numbers) {
  queue = numbers;
  prefer("drill", queue.join(" ") || "done");
}

/**
 * @param {Schemas["DrillRound"]} round
 * @param {Stage} stage
 * @param {Schemas["DrillJudgement"] | undefined} last
 * @param {boolean} isClean
 */
function showStage({ number, length, scene }, stage, last, isClean) {
  if (stage === "solved" && isClean) line(queue.filter((it) => it !== number));
  const move = last?.hint?.move;
  const [title, text] = {
    begin: [
      t("training-round", { number, count: rounds.length }),
      t("training-win-within", { count: length }),
    ],
    going: [t("training-still-wins"), t("training-keep-going")],
    failed: [
      t(`training-slip-${last?.slip ?? "loses"}`),
      move ? t("training-kept-win", { move }) : t("training-try-another"),
    ],
    solved: [
      t("training-won"),
      !isClean
        ? t("training-comes-back")
        : queue.length > 0
          ? t("training-rounds-left", { count: queue.length })
          : t("training-all-rounds"),
    ],
  }[stage];
  coach(stage, scene.colours[0], title, text);
  part("hint").hidden = stage === "solved";
  part("next").hidden = stage !== "solved" || queue.length === 0;
  if (stage === "solved") part("next").focus({ preventScroll: true });
  markSteps(number, new Set(rounds.map((it) => it.number).filter((it) => !queue.includes(it))));
}

/** @param {number} number */
function begin(number) {
  const round = rounds[number - 1];
  /** @type {Schemas["DrillJudgement"] | undefined} */
  let last;
  let isClean = true;
  current = number;
  exercise?.end();
  exercise = new Exercise(
    round.scene,
    async (attempt) => {
      /** @type {Schemas["DrillJudgement"]} */
      const judgement = await request("POST", `/api/drill/${number}`, attempt);
      last = judgement;
      isClean &&= !attempt.hint && judgement.verdict !== "failed";
      if (!isClean) line(queue.filter((it) => it !== number).toSpliced(RETURNS_AFTER, 0, number));
      return judgement;
    },
    (stage) => showStage(round, stage, last, isClean),
  );
  exercise.begin(round.before);
}

try {
  rounds = await request("GET", "/api/drill");
  const [all, kept] = [rounds.map((it) => it.number), preference("drill")];
  queue = kept
    ? kept
        .split(" ")
        .map(Number)
        .filter((it) => all.includes(it))
    : all;
  offerSteps(rounds.length, begin);
  onClick("hint", () => exercise?.hint());
  onClick("restart", () => begin(current));
  onClick("next", () => begin(queue[0]));
  begin(queue[0] ?? rounds.length);
} catch (error) {
  coach("failed", "", t("training-failed"), explain(error));
}

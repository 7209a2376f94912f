import { games, variants } from "../games/described.js";
import { explain, request, requestAsPlayer } from "../web/api.js";
import { el, fill, find, set } from "../web/dom.js";
import { address, pathOf } from "../web/server.js";
import { colourWord, sentences, signed } from "../web/words.js";
import { t } from "../words/exercise.js";
import { coach, Exercise } from "./exercise.js";
import { onClick, part } from "./parts.js";

/** @import { Stage } from "./exercise.js" */
/** @import { Puzzle, PuzzleJudgement, PuzzleRating } from "./types.js" */

const themeChoice = find("#theme-choice", HTMLSelectElement);
/** @type {Exercise | undefined} */
let exercise;
/** @type {Puzzle | undefined} */
let current;
let loads = 0;
/** In a streak, how long it is. @type {number | null} */
let streak = null;

/** @param {string} theme */
const themeName = (theme) => t(`exercise-theme-${theme}`);

/** @param {PuzzleRating} rating */
function showRating({ rating, attempts, solved, change, streak: length, best_streak: best }) {
  if (streak !== null) streak = length;
  fill(
    part("own-streak"),
    String(length),
    " ",
    el("small", {}, t("exercise-best-streak", { count: best })),
  );
  const moved =
    change != null && el("small", { class: change < 0 ? "down" : "up" }, signed(change));
  fill(part("own-rating"), String(rating), " ", moved);
  fill(part("own-count"), t("exercise-score", { solved, attempts }));
}

/** @param {Puzzle} puzzle */
function describeRules({ scene, tried }) {
  const rating = tried ? t("exercise-tried") : t("exercise-first-try");
  return sentences(
    variants[scene.variant].warning,
    streak !== null && t("exercise-about-streak"),
    rating,
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {Stage} stage
 * @param {boolean} isClean whether there has been no wrong move and no help
 */
function showStage(puzzle, stage, isClean) {
  const { scene, goal, moves, themes } = puzzle;
  const colour = scene.colours[(scene.to_move ?? 1) - 1];
  // Another way to win may be shorter than the solution: a trap, where that makes the line itself.
  const findTheWin = t(`exercise-find-win-${scene.game}`, { count: moves });
  const wins = goal === "win";
  const [title, text] = {
    begin: [
      t("exercise-to-move", { colour: colourWord(colour) }),
      wins ? findTheWin : t("exercise-find-defence"),
    ],
    going: [t("exercise-still-wins"), t("exercise-keep-going")],
    failed: [t("exercise-not-that"), wins ? t("exercise-no-win") : t("exercise-loses")],
    solved: [
      isClean ? t("exercise-solved") : t("exercise-solution"),
      wins ? t("exercise-no-defence") : t("exercise-others-lose"),
    ],
  }[stage];
  coach(stage, colour, title, text);
  const isOver = stage === "solved";
  part("hint").hidden = part("solution").hidden = isOver;
  fill(part("next"), isOver ? t("exercise-next-puzzle") : t("exercise-skip")).classList.toggle(
    "primary",
    isOver,
  );
  part("next").hidden = streak !== null && !isOver && isClean && !puzzle.tried;
  if (isOver) part("next").focus({ preventScroll: true });
  fill(part("difficulty"), isOver ? String(puzzle.rating) : "?");
  fill(part("themes"), ...(isOver ? themes : []).map((theme) => el("li", {}, themeName(theme))));
  const line = {
    variant: scene.variant,
    position: scene.position,
    moves: exercise?.line.join() ?? "",
    ply: "0",
  };
  set(part("analyse"), { hidden: !isOver, href: `/analysis?${new URLSearchParams(line)}` });
}

/**
 * @param {Puzzle} puzzle
 * @param {boolean} isDaily
 * @param {string} theme
 */
function show(puzzle, isDaily, theme) {
  const { game } = puzzle.scene;
  let isClean = true;
  current = puzzle;
  const kept = new URLSearchParams({
    ...(theme && { theme }),
    ...(streak !== null && { streak: `${streak}` }),
  });
  const kind = isDaily ? "daily" : streak === null ? game : "streak=0";
  set(part("streak"), { href: `/puzzles?game=${game}&streak=0` });
  history.replaceState(
    null,
    "",
    address(`/puzzles/${isDaily ? "daily" : puzzle.id}${kept.size > 0 ? `?${kept}` : ""}`),
  );
  for (const tab of part("games").querySelectorAll("a"))
    set(tab, { "aria-current": tab.href.endsWith(kind) && "page" });
  const options = games[game].puzzle_themes.map((it) =>
    el("option", { value: it, selected: it === theme }, themeName(it)),
  );
  fill(themeChoice, el("option", { value: "" }, t("exercise-every-theme")), ...options);
  fill(part("about"), describeRules(puzzle));
  showRating(puzzle.player);
  exercise = new Exercise(
    puzzle.scene,
    async (attempt) => {
      /** @type {PuzzleJudgement} */
      const judgement = await requestAsPlayer(
        "POST",
        `/api/puzzles/${puzzle.id}/attempts`,
        attempt,
      );
      isClean &&= !attempt.hint && judgement.verdict !== "failed";
      if (judgement.player?.change != null && current === puzzle) showRating(judgement.player);
      return judgement;
    },
    (stage) => showStage(puzzle, stage, isClean),
  );
  exercise.begin(puzzle.before);
}

/**
 * @param {string} id or `next`, or `daily`
 * @param {Record<string, string>} wish
 */
async function load(id, wish) {
  const thisLoad = ++loads;
  try {
    const puzzle = await request("GET", `/api/puzzles/${id}?${new URLSearchParams(wish)}`);
    if (thisLoad !== loads) return;
    exercise?.end();
    streak = "streak" in wish ? 0 : null;
    show(puzzle, id === "daily", wish.theme ?? "");
  } catch (error) {
    coach("failed", "", t("exercise-no-puzzle"), explain(error));
  }
}

function next() {
  if (!current) return load("next", {});
  // The puzzle being left keeps its place in the browser's history.
  history.pushState(null, "");
  const wish = { game: current.scene.game, theme: themeChoice.value, after: current.id };
  return load("next", streak === null ? wish : { ...wish, streak: `${streak}` });
}

const loadAddress = () =>
  load(pathOf().split("/")[2] ?? "next", Object.fromEntries(new URLSearchParams(location.search)));

onClick("hint", () => exercise?.hint());
onClick("solution", () => exercise?.solve());
onClick("next", next);
themeChoice.addEventListener("change", next);
addEventListener("popstate", () => location.hash === "" && loadAddress());
loadAddress();

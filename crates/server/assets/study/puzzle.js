import { games, variants } from "../games/described.js";
import { explain, request, requestAsPlayer } from "../web/api.js";
import { capitalise, el, fill, find, set } from "../web/dom.js";
import { address, pathOf } from "../web/server.js";
import { counted, signed } from "../web/words.js";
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

/** @param {string} theme */
const themeName = (theme) => capitalise(theme.replaceAll("-", " "));

/** @param {PuzzleRating} rating */
function showRating({ rating, attempts, solved, change }) {
  const moved =
    change != null && el("small", { class: change < 0 ? "down" : "up" }, signed(change));
  fill(part("own-rating"), String(rating), " ", moved);
  fill(part("own-count"), `${solved} of ${attempts}`);
}

/** @param {Puzzle} puzzle */
function describeRules({ scene, tried }) {
  const rating = tried
    ? "You have tried this one before, so it is not rated."
    : "Your first try is rated; a hint counts as a miss.";
  return [variants[scene.variant].warning, rating].filter(Boolean).join(" ");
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
  const length = `${moves > 1 ? "at most " : ""}${counted(moves, games[scene.game].counted_move)}`;
  const wins = goal === "win";
  const [title, text] = {
    begin: [
      `${capitalise(colour)} to move`,
      wins
        ? `Find the win. It takes ${length}.`
        : "Find the only move that does not lose by force.",
    ],
    going: ["That still wins", "Keep going."],
    failed: [
      "Not that one",
      wins
        ? "It does not win, or not soon enough. Try another."
        : "It loses by force. Try another.",
    ],
    solved: [
      isClean ? "Solved" : "That is the solution",
      wins ? "There was no defence." : "Every other move loses by force.",
    ],
  }[stage];
  coach(stage, colour, title, text);
  const isOver = stage === "solved";
  part("hint").hidden = part("solution").hidden = isOver;
  fill(part("next"), isOver ? "Next puzzle" : "Skip").classList.toggle("primary", isOver);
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
  history.replaceState(
    null,
    "",
    address(
      `/puzzles/${isDaily ? "daily" : puzzle.id}${theme && `?theme=${encodeURIComponent(theme)}`}`,
    ),
  );
  for (const tab of part("games").querySelectorAll("a"))
    set(tab, { "aria-current": tab.href.endsWith(isDaily ? "daily" : game) && "page" });
  const options = games[game].puzzle_themes.map((it) =>
    el("option", { value: it, selected: it === theme }, themeName(it)),
  );
  fill(themeChoice, el("option", { value: "" }, "Every theme"), ...options);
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
    show(puzzle, id === "daily", wish.theme ?? "");
  } catch (error) {
    coach("failed", "", "No puzzle", explain(error));
  }
}

function next() {
  if (!current) return load("next", {});
  // The puzzle being left keeps its place in the browser's history.
  history.pushState(null, "");
  return load("next", { game: current.scene.game, theme: themeChoice.value, after: current.id });
}

const loadAddress = () =>
  load(pathOf().split("/")[2] ?? "next", Object.fromEntries(new URLSearchParams(location.search)));

onClick("hint", () => exercise?.hint());
onClick("solution", () => exercise?.solve());
onClick("next", next);
themeChoice.addEventListener("change", next);
addEventListener("popstate", () => location.hash === "" && loadAddress());
loadAddress();

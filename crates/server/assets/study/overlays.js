import { fill, set } from "../web/dom.js";
import { t } from "../words/analysis.js";
import { leaning } from "./engine.js";
import { onClick, part, pointer } from "./parts.js";

/** @import { Overlay } from "../board/types.js" */
/** @import { EnginePanel } from "./engine.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Study } from "./study.js" */
/** @import { EngineLine, Insight, Ply } from "./types.js" */

/** How much of a line is drawn before the board gets too full to read. */
const STONES = { proven: 21, likely: 7 };
const ARROWS = 6;

/** @param {string} layer */
const isShown = (layer) => part(`show-${layer}`).ariaPressed === "true";

/** @param {EngineLine} line */
function figure({ proven, win_chance: chance }) {
  if (!proven) return String(Math.min(Math.max(Math.round(chance * 100), 1), 99));
  return proven.value === "draw"
    ? "="
    : `${proven.value === "win" ? t("analysis-figure-win") : t("analysis-figure-loss")}${proven.moves || ""}`;
}

/**
 * A line's moves, numbered.
 * @param {Ply[]} plies
 * @param {boolean} isProven
 * @returns {Overlay}
 */
function numbered(plies, isProven) {
  const drawn = plies.filter((ply) => ply.route.length > 0);
  if (drawn.some((ply) => ply.route.length > 1)) {
    const arrows = drawn.slice(0, ARROWS).map(({ route, colour }, index) => ({
      route,
      text: String(index + 1),
      tone: colour === plies[0].colour ? /** @type {const} */ ("good") : undefined,
    }));
    return { arrows: arrows.reverse() };
  }
  const stones = drawn.slice(0, isProven ? STONES.proven : STONES.likely);
  return {
    ghosts: stones.map(({ route, colour }, index) => ({
      cell: route[0],
      colour,
      text: String(index + 1),
    })),
  };
}

/**
 * Each move's chance on its last cell. Where pieces move, only those of `marble` are shown;
 * without one, each shows its best.
 * @param {EngineLine[]} lines best first
 * @param {string | null} marble
 * @returns {Overlay}
 */
function heatMap(lines, marble) {
  /** @type {Map<string, EngineLine>} */
  const byCell = new Map();
  for (const line of lines) {
    const { route } = line.moves[0];
    const cell = marble ? route[0] === marble && route.at(-1) : route[0];
    if (cell && !byCell.has(cell)) byCell.set(cell, line);
  }
  return {
    tints: [...byCell].map(([cell, line]) => ({ cell, heat: line.win_chance })),
    labels: [...byCell].map(([cell, line]) => ({ cell, text: figure(line) })),
  };
}

/**
 * How each move of a marble would tip the board; green where the mover goes on.
 * @param {Insight} insight
 * @param {string} marble
 * @returns {Overlay}
 */
function tilts({ scene, tips }, marble) {
  const moves = tips.filter((tip) => tip.move.startsWith(`${marble}-`));
  const target = (/** @type {{ move: string }} */ tip) => tip.move.split("-")[1];
  return {
    tints: moves.map((tip) => ({
      cell: target(tip),
      tone: tip.to_move === scene.to_move ? "good" : "note",
    })),
    labels: moves.map((tip) => ({ cell: target(tip), text: leaning(scene, tip.tilt) })),
  };
}

/**
 * @param {Insight} insight
 * @returns {Overlay}
 */
function threats({ scene, threats }) {
  return {
    marks: threats.map(({ cell, seat }) => ({
      cell,
      shape: "ring",
      tone: seat === scene.to_move ? "good" : "bad",
    })),
  };
}

/**
 * @param {(Overlay | false | null | undefined)[]} overlays
 * @returns {Overlay}
 */
function merge(overlays) {
  const present = overlays.filter((it) => !!it);
  return {
    tints: present.flatMap((it) => it.tints ?? []),
    labels: present.flatMap((it) => it.labels ?? []),
    marks: present.flatMap((it) => it.marks ?? []),
    ghosts: present.flatMap((it) => it.ghosts ?? []),
    arrows: present.flatMap((it) => it.arrows ?? []),
  };
}

/**
 * Keeps the board's overlay in step with the engine, the pointer and the layer buttons.
 * @param {Study} study
 * @param {EnginePanel} engine
 * @param {Pen} pen
 */
export function showOverlays(study, engine, pen) {
  /** @type {string | null} */
  let held = null;

  function draw() {
    const { board, insight, mode } = study;
    const isAnalysing = mode === "analyse" && insight !== undefined;
    board.showLosing = isAnalysing && isShown("threats");
    board.overlay = isAnalysing ? merge([...layers(insight), pen.overlay]) : {};
    const isEmpty = insight !== undefined && Object.keys(insight.scene.pieces).length === 0;
    fill(part("show-heat"), isEmpty ? t("analysis-openings") : t("analysis-heat-map"));
    part("legend").hidden = !isShown("heat");
  }

  /** @param {Insight} insight */
  function layers(insight) {
    const lines = engine.evaluation?.lines ?? [];
    const [best, pointedAt] = [lines[0], lines[engine.pointedAt ?? -1]];
    if (pointedAt) return [numbered(pointedAt.moves, !!pointedAt.proven)];
    const hovered = insight.tips.some((tip) => tip.move.startsWith(`${study.board.hovered}-`));
    const marble = held ?? (hovered ? study.board.hovered : null);
    const heat = isShown("heat") && best && heatMap(lines, marble);
    if (marble) return [heat || (isShown("tilts") && tilts(insight, marble))];
    const isForcing = best?.proven && best.proven.value !== "draw" && !heat;
    return [
      heat,
      isShown("best") &&
        best &&
        (isForcing ? numbered(best.moves, true) : pointer(best.moves[0].route, "note")),
      isShown("threats") && threats(insight),
    ];
  }

  const asked = new URLSearchParams(location.search).getAll("show");
  for (const layer of ["best", "heat", "threats", "tilts"]) {
    if (asked.includes(layer)) set(part(`show-${layer}`), { "aria-pressed": "true" });
    onClick(`show-${layer}`, () => {
      set(part(`show-${layer}`), { "aria-pressed": String(!isShown(layer)) });
      draw();
    });
  }
  part("stage").addEventListener("hold", (event) => {
    held = /** @type {CustomEvent} */ (event).detail.cell;
    // The board tells of this while it redraws.
    queueMicrotask(draw);
  });
  part("stage").addEventListener("hover", () => study.insight?.tips.length && draw());
  study.on("evaluation shapes", draw);
}

import { fill } from "../web/dom.js";
import { playSound } from "../web/sound.js";
import { number, span } from "../web/words.js";

const LOW_MS = 10_000;
const HOUR_MS = 3_600_000;
const TENTHS = { minimumIntegerDigits: 2, minimumFractionDigits: 1 };

/** @param {number} ms */
function formatClock(ms) {
  const seconds = Math.floor(ms / 1000);
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  const two = (/** @type {number} */ count) => String(count % 60).padStart(2, "0");
  if (hours >= 24) return span(ms);
  if (hours > 0) return `${hours}:${two(minutes)}:${two(seconds)}`;
  if (ms >= LOW_MS) return `${minutes}:${two(seconds)}`;
  return `0:${number(Math.floor(ms / 100) / 10, TENTHS)}`;
}

/** `<game-clock>`: counts down between the server's readings. Only the server lets a flag fall. */
export class GameClock extends HTMLElement {
  /** Whether it sounds on running low. */
  warns = false;
  #timer = 0;

  /**
   * @param {number} remaining in milliseconds
   * @param {number | null} runningSince a `performance.now()`, unless it is stopped; it may lie ahead
   */
  show(remaining, runningSince) {
    clearTimeout(this.#timer);
    const elapsed = runningSince ? Math.max(0, performance.now() - runningSince) : 0;
    const left = Math.max(0, remaining - elapsed);
    fill(this, formatClock(left));
    this.role = "timer";
    const low = left < LOW_MS;
    if (low && this.warns && runningSince && !this.classList.contains("low")) playSound("notice");
    this.classList.toggle("low", low);
    this.classList.toggle("long", left >= HOUR_MS);
    const step = left <= LOW_MS ? 100 : 1000;
    if (runningSince && left > 0)
      this.#timer = setTimeout(
        () => this.show(remaining, runningSince),
        elapsed > 0 ? (left % step) + 1 : step,
      );
  }
}

customElements.define("game-clock", GameClock);

/** How far a pointer may stray, in pixels, and still be tapping the cell that it pressed. */
const SLOP = { mouse: 6, touch: 12 };

/**
 * @typedef {object} Gestures
 * @property {(cell: string | null) => void} hover
 * @property {(cell: string) => void} press
 * @property {(cell: string) => void} tap
 * @property {(cell: string) => boolean} lift whether a drag may start on this cell
 * @property {(x: number, y: number) => void} drag in fractions of the surface
 * @property {(cancelled: boolean) => void} drop
 */

/** @param {EventTarget | null} target */
export const cellOf = (target) =>
  (target instanceof Element && target.closest("[data-cell]")?.getAttribute("data-cell")) || null;

/**
 * Turns mouse, pen and touch input into gestures. A tap always means the cell that was pressed,
 * however the finger rolls or the board rocks under it.
 * @param {HTMLElement} surface
 * @param {Gestures} gestures
 * @returns {() => void} abandons the press in progress
 */
export function watchPointer(surface, gestures) {
  /** @type {{ cell: string, down: PointerEvent, dragging: boolean } | null} */
  let press = null;

  /**
   * @param {PointerEvent} down
   * @param {PointerEvent} now
   */
  const strayed = (down, now) =>
    Math.hypot(now.clientX - down.clientX, now.clientY - down.clientY) >
    (down.pointerType === "mouse" ? SLOP.mouse : SLOP.touch);

  const abandon = () => {
    const dragging = press?.dragging;
    press = null;
    if (dragging) gestures.drop(true);
  };

  surface.addEventListener("pointerdown", (event) => {
    const cell = cellOf(event.target);
    if (!cell || event.button !== 0 || !event.isPrimary) return;
    abandon();
    press = { cell, down: event, dragging: false };
    surface.setPointerCapture(event.pointerId);
    gestures.hover(cell);
    gestures.press(cell);
  });

  surface.addEventListener("pointermove", (event) => {
    if (!press) return event.pointerType === "touch" || gestures.hover(cellOf(event.target));
    if (event.pointerId !== press.down.pointerId) return;
    press.dragging ||= strayed(press.down, event) && gestures.lift(press.cell);
    // Offsets are measured on the surface itself, so they hold while it is tilted.
    if (press.dragging)
      gestures.drag(event.offsetX / surface.offsetWidth, event.offsetY / surface.offsetHeight);
  });

  surface.addEventListener("pointerup", (event) => {
    if (event.pointerId !== press?.down.pointerId) return;
    const { cell, down, dragging } = press;
    press = null;
    const under = () => cellOf(document.elementFromPoint(event.clientX, event.clientY));
    if (dragging) gestures.drop(false);
    else if (!strayed(down, event) || under() === cell) gestures.tap(cell);
  });

  surface.addEventListener("pointercancel", abandon);
  surface.addEventListener("pointerleave", () => gestures.hover(null));
  surface.addEventListener("contextmenu", (event) => press && event.preventDefault());
  // Screen readers click without a pointer.
  surface.addEventListener("click", (event) => {
    const cell = cellOf(event.target);
    if (cell && event.detail === 0) gestures.tap(cell);
  });
  return abandon;
}

import { Companion } from "../../board/companion.js";
import { fill, set, svg } from "../../web/dom.js";
import { describeTilt, leanAngle } from "./tilt.js";

/** @import { Board } from "../../board/board.js" */

/** `<tilt-gauge for=…>`: a YALi board from the side, as a seesaw, with the near side on the left. */
class TiltGauge extends Companion {
  #near = svg("use", { x: -135, y: -45 });
  #far = svg("use", { x: 135, y: -45 });
  #beam = svg(
    "g",
    { class: "beam" },
    svg("rect", { x: -178, y: -8, width: 356, height: 17, rx: 8 }),
    this.#near,
    this.#far,
  );
  #amount = svg("text", { y: -52 });
  #picture = svg(
    "svg",
    { viewBox: "-190 -125 380 200", role: "img" },
    svg("path", { class: "fulcrum", d: "M0 10 34 62h-68z" }),
    this.#beam,
    this.#amount,
  );

  /** @param {Board} board */
  update(board) {
    const tilt = board.scene?.tilt;
    this.hidden = tilt == null;
    if (tilt == null) return;
    const [near, far] = board.flipped ? ["north", "south"] : ["south", "north"];
    set(this.#near, { href: `#piece-${board.look(near)}` });
    set(this.#far, { href: `#piece-${board.look(far)}` });
    this.#beam.style.rotate = `${1.25 * leanAngle(board.flipped ? -tilt : tilt)}deg`;
    fill(this.#amount, String(Math.abs(tilt)));
    set(this.#picture, { "aria-label": describeTilt(tilt) });
    this.title = describeTilt(tilt);
    if (!this.firstChild) this.append(this.#picture);
  }
}

customElements.define("tilt-gauge", TiltGauge);

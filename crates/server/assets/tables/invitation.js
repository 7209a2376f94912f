import { colourName } from "../board/speech.js";
import { gameOf } from "../games/described.js";
import { copy } from "../web/copy.js";
import { button, el, fill } from "../web/dom.js";
import { loopbackWarning } from "../web/loopback.js";
import { visitor, visitorKnown } from "../web/visitor.js";
import { listed, playerName } from "../web/words.js";
import { t } from "../words/table.js";
import { describeTerms } from "./describe.js";

/** @import { Child } from "../web/dom.js" */
/** @import { Session } from "./session.js" */
/** @import { Table } from "./types.js" */

const PRIMARY = { class: "primary large" };

/** The card over the board while seats are empty: a link to send, or a seat to take. */
export class Invitation {
  element = el("section", {
    class: "invitation card stack",
    "aria-label": t("table-invitation"),
    hidden: true,
  });
  #session;
  #drawn = "";

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    visitorKnown.then(() => this.update(session.table));
    addEventListener("visitor", () => this.update(session.table));
  }

  /** @param {Table} table */
  update(table) {
    this.element.hidden = table.status !== "waiting";
    const key = `${visitor?.guest ?? true} ${table.you} ${table.invited} ${table.seats.map((seat) => seat.kind + seat.name)}`;
    if (this.element.hidden || key === this.#drawn) return;
    this.#drawn = key;
    const [heading, ...rest] =
      table.you.length > 0 ? this.#forTheSeated(table) : this.#forAVisitor(table);
    const terms = el(
      "p",
      { class: "muted" },
      `${gameOf(table.variant).name} · ${describeTerms(table)}`,
    );
    fill(this.element, el("h2", {}, heading), terms, ...rest);
  }

  /**
   * @param {Table} table
   * @returns {Child[]}
   */
  #forTheSeated({ id, seats }) {
    const link = el("input", {
      readonly: true,
      "aria-label": t("table-link"),
      value: `${location.origin}/t/${id}`,
    });
    link.addEventListener("focus", () => link.select());
    const open = seats.some((seat) => seat.kind === "open");
    const invited = seats
      .filter((seat) => seat.kind === "invited")
      .map((seat) => playerName(seat.name ?? ""));
    // Closing the share sheet rejects, and needs no answer.
    const share = () => navigator.share({ url: link.value }).catch(() => {});
    return [
      open ? t("table-send-link") : t("table-waiting-for", { names: listed(invited) }),
      link,
      el(
        "div",
        { class: "row" },
        button(t("table-copy-link"), () => copy(link, "link"), { class: "primary" }),
        "share" in navigator && button(t("table-share"), share),
        button(t("table-leave"), () => this.#session.ask("resign")),
      ),
      loopbackWarning(),
    ];
  }

  /**
   * @param {Table} table
   * @returns {Child[]}
   */
  #forAVisitor(table) {
    const { seats, invited, shuffle, rated, scene } = table;
    const host = seats.find((seat) => seat.kind === "guest" || seat.kind === "account")?.name;
    const join = (/** @type {number | undefined} */ seat) => () =>
      this.#session.ask("join", { seat });
    const open = seats.flatMap((seat, index) => (seat.kind === "open" ? [index + 1] : []));
    const signIn = el(
      "a",
      { class: "button primary large", href: `/account?next=/t/${table.id}` },
      t("table-sign-in"),
    );

    if (invited) {
      const decline = button(t("table-decline"), () => this.#session.ask("decline"), {
        class: "large",
      });
      const answers = el(
        "div",
        { class: "row" },
        button(t("table-accept"), join(undefined), PRIMARY),
        decline,
      );
      return [
        host ? t("table-challenges", { name: playerName(host) }) : t("table-someone-challenges"),
        answers,
      ];
    }
    const stranger = !visitor || visitor.guest;
    if (open.length === 0) return [t("table-reserved"), stranger && signIn];
    const heading = host ? t("table-invites", { name: playerName(host) }) : t("table-take-seat");
    if (rated && stranger) return [heading, el("p", {}, t("table-needs-account")), signIn];
    const choices =
      shuffle || open.length === 1
        ? [button(t("table-join"), join(undefined), PRIMARY)]
        : open.map((seat) =>
            button(t("table-join-as", { colour: colourName(scene, seat) }), join(seat), PRIMARY),
          );
    return [heading, el("div", { class: "row" }, ...choices)];
  }
}

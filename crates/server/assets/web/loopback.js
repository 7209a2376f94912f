import { el } from "./dom.js";

/** For beside a link to send, if nobody else could open it. */
export const loopbackWarning = () =>
  ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname) &&
  el(
    "p",
    { class: "muted small" },
    "This address works on this computer only. For other devices, start the site with ",
    el("code", { class: "unbroken" }, `--listen 0.0.0.0:${location.port}`),
    " and open the address that it prints.",
  );

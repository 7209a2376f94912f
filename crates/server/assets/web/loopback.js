import { parts } from "../words/web.js";
import { el } from "./dom.js";

/** For beside a link to send, if nobody else could open it. */
export const loopbackWarning = () =>
  ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname) &&
  el(
    "p",
    { class: "muted small" },
    ...parts("web-loopback", {
      option: el("code", { class: "unbroken" }, `--listen 0.0.0.0:${location.port}`),
    }),
  );

// What this browser lacks, said once a tab.

import { toast } from "../web/toast.js";
import { t } from "../words/app.js";
import { storageTrouble } from "./storage.js";
import { hasSimd } from "./workers.js";

export function warnOfTroubles() {
  const say = (/** @type {string} */ words) => {
    if (document.querySelector("main")) toast(words);
    else addEventListener("DOMContentLoaded", () => toast(words));
  };
  if (!hasSimd && !document.referrer.startsWith(new URL("./", location.href).href))
    say(t("app-no-simd"));
  storageTrouble.then(() => say(t("app-no-storage")));
}

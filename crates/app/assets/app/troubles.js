// What this browser lacks, said once a tab.

import { toast } from "../web/toast.js";
import { storageTrouble } from "./storage.js";
import { hasSimd } from "./workers.js";

export function warnOfTroubles() {
  const say = (/** @type {string} */ words) => {
    if (document.querySelector("main")) toast(words);
    else addEventListener("DOMContentLoaded", () => toast(words));
  };
  if (!hasSimd && !document.referrer.startsWith(new URL("./", location.href).href))
    say("This browser has no WebAssembly SIMD, so the computer thinks several times more slowly.");
  storageTrouble.then(() =>
    say(
      "This browser’s storage is full or refused. You can play on, but what is new lasts only as long as this tab: download the games that you want to keep.",
    ),
  );
}

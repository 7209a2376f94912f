// Names, numbers, dates and lists in the page's language.

import { t } from "../words/web.js";

export const language = document.documentElement.lang;

/** The site's English is British: "5 Jan", and no comma before "and". */
const locale = language === "en" ? "en-GB" : language;

/** @param {string | null | undefined} colour of a piece, or nothing for an empty cell */
export const colourWord = (colour) => t(`web-colour-${colour || "none"}`);

/**
 * The server names guests, computers and former players in English. No account's name has a space.
 * @param {string} name
 * @returns {string}
 */
export function playerName(name) {
  const [, sitter, seat] = name.match(/^(.+) \(seat (\d)\)$/) ?? [];
  if (sitter) return t("web-in-seat", { name: playerName(sitter), seat });
  if (name === "Former player") return t("web-former-player");
  if (name === "Computer (classic)") return t("web-computer-classic");
  const [, guest, level] = name.match(/^(?:Guest (\d+)|Computer \(level (\d+)\))$/) ?? [];
  if (guest) return t("web-guest", { number: guest });
  return level ? t("web-computer-level", { level }) : name;
}

/** @type {(value: number, options?: Intl.NumberFormatOptions) => string} */
export const number = (value, options) => value.toLocaleString(locale, options);

/** @param {number} share from 0 to 1 */
export const percent = (share) => number(share, { style: "percent" });

/** @param {number} change */
export const signed = (change) => (change < 0 ? "−" : "+") + number(Math.abs(change));

/** @param {string[]} items as in "a, b and c" */
export const listed = (items) => new Intl.ListFormat(locale).format(items);

/** @param {string[]} items as in "a, b, c", for which `Intl` has no form in every language */
export const series = (items) => items.reduce((before, item) => t("web-series", { before, item }));

/** @param {string} words to be kept on one line */
export const unbroken = (words) => words.replaceAll(" ", "\u00a0");

/** @param {number | string} moment as `Date` takes it */
export const day = (moment) => new Date(moment).toLocaleDateString(locale, { dateStyle: "medium" });

/** @param {number | string} moment as `Date` takes it */
export const dayAndTime = (moment) =>
  new Date(moment).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

/**
 * The day that it will be, such as "5 Jan".
 * @param {number} ms from now
 */
export const dayIn = (ms) =>
  unbroken(
    new Date(Date.now() + ms).toLocaleDateString(locale, { day: "numeric", month: "short" }),
  );

/**
 * A time left, rounded down, such as "2d 5h".
 * @param {number} ms
 */
export function span(ms) {
  const minutes = Math.max(0, Math.floor(ms / 60_000));
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return t("web-days-hours", { days: Math.floor(hours / 24), hours: hours % 24 });
  if (hours >= 10) return t("web-hours", { hours });
  if (hours > 0) return t("web-hours-minutes", { hours, minutes: minutes % 60 });
  return t("web-minutes", { minutes });
}

/** @param {string} text which gets a full stop, unless it has its ending */
export const sentence = (text) => (/\p{STerm}$/u.test(text) ? text : t("web-sentence", { text }));

/**
 * Whole sentences, one after another. A full-width stop has its own space.
 * @param {(string | false | null | undefined)[]} all
 */
export const sentences = (...all) =>
  all
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");

/** What a Japanese input method makes of the keys that are in moves, besides widening them. */
const KANA = { あ: "a", い: "i", え: "e", ー: "-" };

/** @param {string} typed a move, perhaps through an input method */
export const halfWidth = (typed) =>
  Object.entries(KANA).reduce(
    (text, [kana, key]) => text.replaceAll(kana, key),
    typed.normalize("NFKC"),
  );

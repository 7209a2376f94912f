/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} words to be kept on one line */
export const unbroken = (words) => words.replaceAll(" ", "\u00a0");

/** @param {number} change */
export const signed = (change) => (change < 0 ? `−${-change}` : `+${change}`);

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} words to be kept on one line */
export const unbroken = (words) => words.replaceAll(" ", "\u00a0");

/** @param {number} change */
export const signed = (change) => (change < 0 ? `−${-change}` : `+${change}`);

/**
 * A time left, rounded down, such as "2d 5h".
 * @param {number} ms
 */
export function span(ms) {
  const minutes = Math.max(0, Math.floor(ms / 60_000));
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  if (hours >= 10) return `${hours}h`;
  return hours > 0 ? `${hours}h ${minutes % 60}m` : `${minutes} min`;
}

/**
 * The day that it will be, such as "5 Jan".
 * @param {number} ms from now
 */
export const dayIn = (ms) =>
  unbroken(
    new Date(Date.now() + ms).toLocaleDateString("en-GB", { day: "numeric", month: "short" }),
  );

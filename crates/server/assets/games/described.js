import catalogue from "./catalogue.js";

/** Each game's description, by its id. */
export const games = catalogue.games;

/** Each variant's description, by its name as the server writes it. */
export const variants = catalogue.variants;

/** @param {string} variant */
export const gameOf = (variant) => games[variants[variant].game];

/**
 * A game's colours, by seat at the start.
 * @param {string} game
 */
export const coloursOf = (game) => games[game].sides.map((side) => side.colour);

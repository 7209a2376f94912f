/** @typedef {import("api").components["schemas"]["Table"]} Table */
/** @typedef {import("api").components["schemas"]["Listing"]} Listing */

export {};

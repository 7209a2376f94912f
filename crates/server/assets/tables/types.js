/** @typedef {import("api").components["schemas"]} Schemas */
/** @typedef {Schemas["Table"]} Table */
/** @typedef {Schemas["Listing"]} Listing */

export {};

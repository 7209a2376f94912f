/** @typedef {import("api").components["schemas"]} Schemas */
/** @typedef {Schemas["Study"]} SavedStudy */
/** @typedef {Schemas["StudyEdit"]} Edit */
/** @typedef {Schemas["StudyNews"]} News */
/** @typedef {Schemas["StudyPlace"]} Place */

export {};

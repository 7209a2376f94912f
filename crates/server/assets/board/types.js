/** @typedef {import("api").components["schemas"]["Scene"]} Scene */

/** @typedef {{ x: number, y: number }} Point */

/**
 * A cell and its centre. Neighbouring cells are 100 units apart, and the board's middle is 0, 0.
 * @typedef {Point & { cell: string }} Spot
 */

/** An empty board. @typedef {import("api").components["schemas"]["Layout"]} Layout */

/** @typedef {"good" | "bad" | "note" | "warn"} Tone */

/**
 * What a page draws over the position. `heat` runs from 0 (bad) to 1 (good).
 * @typedef {object} Overlay
 * @property {{ cell: string, tone?: Tone, heat?: number }[]} [tints]
 * @property {{ cell: string, text: string }[]} [labels]
 * @property {{ cell: string, shape: "ring" | "cross" | "dot", tone?: Tone }[]} [marks]
 * @property {{ cell: string, colour: string, text?: string }[]} [ghosts]
 * @property {{ route: string[], tone?: Tone, heat?: number, text?: string }[]} [arrows]
 */

export {};

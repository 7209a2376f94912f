// The server writes `layouts.js`: every empty board, by its game and size.
import type { components } from "api";

declare const layouts: Record<string, Record<number, components["schemas"]["Layout"]>>;
export default layouts;

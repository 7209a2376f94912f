// The server writes `catalogue.js` from the games' descriptions.
import type { components } from "api";

declare const catalogue: {
  games: Record<string, components["schemas"]["Game"]>;
  variants: Record<string, components["schemas"]["Variant"]>;
};
export default catalogue;

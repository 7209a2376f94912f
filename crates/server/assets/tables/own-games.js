import { find } from "../web/dom.js";
import { watchOwnTables } from "../web/visitor.js";
import { Cards } from "./cards.js";
import "./holiday.js";
import { showListings } from "./listing.js";

const cards = new Cards(find("#own-tables", HTMLElement));

watchOwnTables(({ tables, challenges }) => {
  cards.show(tables);
  showListings(find("#challenges", HTMLElement), challenges);
});

import { find } from "../web/dom.js";
import { watchOwnTables } from "../web/visitor.js";
import { showListings } from "./listing.js";

watchOwnTables(({ tables, challenges }) => {
  const list = find("#own-tables", HTMLElement);
  showListings(list, [...challenges, ...tables].slice(0, Number(list.dataset.most ?? Infinity)));
});

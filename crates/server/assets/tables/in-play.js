// A profile's games in play.

import { request } from "../web/api.js";
import { find } from "../web/dom.js";
import { toastError } from "../web/toast.js";
import { Cards } from "./cards.js";

const list = find("#in-play", HTMLElement);
const cards = new Cards(list, false);
const path = `/api/players/${encodeURIComponent(list.dataset.player ?? "")}/tables`;
request("GET", path).then((tables) => cards.show(tables), toastError);

// Writes the page's dates as its language does.

import { language } from "../web/words.js";

const days = new Intl.DateTimeFormat(language === "en" ? "en-GB" : language, {
  dateStyle: "medium",
  timeZone: "UTC",
});
for (const day of document.querySelectorAll("[data-day]"))
  day.textContent = days.format(new Date(day.textContent ?? ""));

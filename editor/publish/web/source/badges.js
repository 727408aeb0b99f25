// A card's badge and its stars.

import { html, part, picture, svg } from "./dom.js";
import { MOST_STARS } from "./game.js";
import { tr, trCount } from "./words.js";

/** @param {import("./types.js").Card} card */
export function badge(card) {
  const digits = String(card.number);
  const size = Math.min(36, 82 / digits.length);
  const number = svg("text", { y: 0.36 * size + 1, "font-size": size, "text-anchor": "middle" }, digits);
  return picture("-52 -52 104 104", "badge", part(card.badge, 0, 0, 100), number);
}

/** @param {boolean} earned */
export function star(earned) {
  return picture("-12 -12 24 24", earned ? "star earned" : "star", part("star"));
}

/** @param {number} earned */
export function stars(earned) {
  const all = Array.from({ length: MOST_STARS }, (_, index) => star(index < earned));
  return html("span", { class: "stars", role: "img", "aria-label": starWords(earned) }, ...all);
}

/** @param {number} count */
export function starWords(count) {
  return trCount("{count} star", "{count} stars", count);
}

/** @param {import("./types.js").Card} card */
export function cardTitle(card) {
  return card.title || tr("Card {number}", { number: String(card.number) });
}

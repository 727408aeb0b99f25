// Starts the page with the deck that Python put in it.

import { forgiveTaps } from "./taps.js";
import { speak } from "./words.js";

/** @param {(deck: import("./types.js").Deck) => import("./app.js").App} makeApp */
export function start(makeApp) {
  /** @type {import("./types.js").Deck} */
  const deck = JSON.parse(document.getElementById("deck")?.textContent ?? "");
  for (const card of deck.cards) card.look = Object.assign({}, deck.shared[card.shared], card.look);

  // The newest things that the page needs. A browser that lacks them, or can't read this script, keeps the message.
  if ("HTMLDialogElement" in window && CSS.supports("scale", "1")) {
    speak(deck);
    forgiveTaps();
    makeApp(deck).follow();
    document.getElementById("no-script")?.remove();
  }
}

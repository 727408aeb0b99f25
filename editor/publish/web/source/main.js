// Starts the page with the deck that Python put in it.

import { App } from "./app.js";
import { speak } from "./words.js";

/** @type {import("./types.js").Deck} */
const deck = JSON.parse(document.getElementById("deck")?.textContent ?? "");
speak(deck);
document.getElementById("no-script")?.remove();
new App(deck).follow();

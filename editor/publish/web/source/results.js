// The results that a player hands back, as a file or as text. docs/formats.md describes them.

import { asCode } from "./code.js";
import { button, icon, openDialog } from "./controls.js";
import { html } from "./dom.js";
import { nicknameField, playerName } from "./players.js";
import { listed, tr, trCount } from "./words.js";

/** @typedef {import("./app.js").App} App */

/** @param {number} milliseconds */
function localDate(milliseconds) {
  const offset = new Date(milliseconds).getTimezoneOffset() * 60_000;
  return new Date(milliseconds - offset).toISOString().slice(0, "yyyy-mm-dd".length);
}

/**
 * An attempt as results hold it.
 * @param {import("./progress.js").Progress} progress
 * @param {import("./types.js").Attempt} attempt
 */
export function attemptRecord(progress, { id, player, began, seconds, stars, rating, comment, log }) {
  const { nickname, codeAtHost } = progress.playerWith(player);
  const facts = { date: localDate(began), seconds: Math.round(seconds), won: stars > 0, rating, comment, log };
  return { id, player: codeAtHost ?? player, nickname, ...facts };
}

/**
 * The attempts of everyone who played on this device. Each card brings its puzzle, to be known again by that.
 * @param {App} app
 */
function results({ deck, progress }) {
  /** @type {Map<string, object[]>} */
  const byPuzzle = new Map();
  for (const attempt of progress.attempts()) {
    const { fingerprint } = attempt;
    byPuzzle.set(fingerprint, [...(byPuzzle.get(fingerprint) ?? []), attemptRecord(progress, attempt)]);
  }
  const cards = [];
  const lost = [];
  for (const [fingerprint, attempts] of byPuzzle) {
    progress.noteCard(fingerprint);
    const card = progress.playedCard(fingerprint);
    if (card)
      cards.push({ number: card.number, title: card.title, puzzle: card.puzzle, beside: card.beside, attempts });
    else lost.push({ fingerprint, attempts });
  }
  cards.sort((first, second) => first.number - second.number);
  return { rivercross_results: 2, deck: deck.title, reported: Date.now(), cards, lost_cards: lost };
}

/** @param {App} app */
export function saveFile(app) {
  const address = URL.createObjectURL(new Blob([JSON.stringify(results(app))], { type: "application/json" }));
  // Translators: the last word of a file's name, after the deck's title and the player's nickname.
  const name = [app.deck.title, app.progress.player.nickname, tr("results")].join(" ");
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  html("a", { href: address, download: `${words.join("-").slice(-100)}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/**
 * Safari lets a page copy only during the tap itself, so it is handed the promise of the text.
 * @param {Promise<string>} code
 */
async function toClipboard(code) {
  if (!("ClipboardItem" in window)) return navigator.clipboard.writeText(await code);
  const blob = code.then((text) => new Blob([text], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

/**
 * What this player has played, and who else is in the results.
 * @param {App} app
 */
function summary({ progress }) {
  const puzzles = new Set(progress.attemptsOf().map(({ fingerprint }) => fingerprint));
  const played = new Set([...puzzles].map((fingerprint) => progress.cardNow(fingerprint) ?? fingerprint));
  const players = progress.players();
  const others = players.filter(({ id }) => id !== progress.playerId && progress.attemptsOf(id).length);
  const names = listed(others.map((player) => ({ bare: playerName(player, players), forms: {} }))).bare;
  const own = trCount(
    "You have played {count} card. Give your results to whoever sent you this page.",
    "You have played {count} cards. Give your results to whoever sent you this page.",
    played.size,
  );
  return [
    html("p", {}, played.size ? own : tr("You have played no card yet.")),
    names && html("p", { dir: "auto" }, tr("The results of {names} are handed in too.", { names })),
  ];
}

/** Every browser on an iPhone or iPad is Safari inside. */
export function safariWarning() {
  const words = tr("This browser may forget your stars after seven days without a visit. Hand in your results sooner.");
  return navigator.vendor.startsWith("Apple") && html("p", { class: "small" }, words);
}

/** @param {App} app */
export function openResults(app) {
  const status = html("p", { role: "status" });
  const text = html("textarea", { readonly: true, hidden: true, rows: 3, "aria-label": tr("Results") });
  const save = () => {
    saveFile(app);
    // A frame may forbid downloads, and the page is not told.
    status.textContent =
      window.top === window
        ? tr("Look for the file among your downloads.")
        : tr("This web site may not allow saving. If no file came, press Copy as text.");
  };
  const copy = async () => {
    text.value = "";
    const code = asCode(results(app));
    const copied = toClipboard(code).then(
      () => tr("Copied. Paste it into a message."),
      () => tr("Copy all of this text, and paste it into a message."),
    );
    text.value = await code;
    text.hidden = false;
    text.select();
    status.textContent = await copied;
  };
  const offer = () => [
    ...summary(app),
    html(
      "p",
      { class: "small" },
      tr("They hold the moves, times and comments of all who played here. Nothing is sent by itself."),
    ),
    nicknameField(app.progress),
    html(
      "div",
      { class: "buttons" },
      button(tr("Save as a file"), icon("down"), save, { class: "go", autofocus: true }),
      button(tr("Copy as text"), icon("copy"), copy, { class: "go" }),
    ),
    status,
    text,
    safariWarning(),
  ];
  const anyPlayed = app.progress.attempts().length > 0;
  const dialog = openDialog("results", tr("Your results"), (close) => [
    ...(anyPlayed ? offer() : [html("p", {}, tr("Play a card first, and your results will be here."))]),
    html("div", { class: "buttons" }, button(tr("Close"), null, close)),
  ]);
  dialog.addEventListener("close", () => app.refreshMap());
}

// The results that a player hands back, as a file or as text. docs/formats.md describes them.

import { button, icon, openDialog } from "./controls.js";
import { html } from "./dom.js";
import { nicknameField } from "./players.js";
import { tr, trCount } from "./words.js";

/** @param {number} milliseconds */
function localDate(milliseconds) {
  const offset = new Date(milliseconds).getTimezoneOffset() * 60_000;
  return new Date(milliseconds - offset).toISOString().slice(0, "yyyy-mm-dd".length);
}

/**
 * The attempts of everyone who played on this device. Each card brings its puzzle, to be known again by that.
 * @param {import("./app.js").App} app
 */
function results({ deck, progress }) {
  /** @type {Map<string, object[]>} */
  const byPuzzle = new Map();
  for (const { id, player, fingerprint, began, seconds, stars, rating, comment, log } of progress.attempts.values()) {
    const nickname = progress.players.get(player)?.nickname ?? "";
    const facts = { date: localDate(began), seconds: Math.round(seconds), won: stars > 0, rating, comment, log };
    byPuzzle.set(fingerprint, [...(byPuzzle.get(fingerprint) ?? []), { id, player, nickname, ...facts }]);
  }
  const cards = deck.cards.flatMap(({ number, title, puzzle, fingerprint }) => {
    const attempts = byPuzzle.get(fingerprint);
    byPuzzle.delete(fingerprint);
    return attempts ? [{ number, title, puzzle, attempts }] : [];
  });
  return { rivercross_results: 1, deck: deck.title, cards };
}

/**
 * With no space, accent or quoting mark in it, the text survives being wrapped and quoted in a mail.
 * @param {object} data
 */
function mailProof(data) {
  const escaped = (/** @type {string} */ letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(data).replace(/[^!-~]|[<>]/g, escaped);
}

/** @param {import("./app.js").App} app */
function saveFile(app) {
  const address = URL.createObjectURL(new Blob([JSON.stringify(results(app))], { type: "application/json" }));
  const words = [app.deck.title, app.progress.player.nickname, "results"].join(" ").match(/[\p{L}\p{N}]+/gu) ?? [];
  html("a", { href: address, download: `${words.join("-").slice(-100)}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/** @param {import("./app.js").App} app */
export function openResults(app) {
  const played = results(app).cards.length;
  const status = html("p", { role: "status" });
  const text = html("textarea", { readonly: true, hidden: true, rows: 3, "aria-label": tr("Results") });
  const save = () => {
    saveFile(app);
    status.textContent = tr("Look for the file among your downloads.");
  };
  const copy = async () => {
    text.value = mailProof(results(app));
    text.hidden = false;
    text.select();
    try {
      await navigator.clipboard.writeText(text.value);
      status.textContent = tr("Copied. Paste it into a message.");
    } catch {
      status.textContent = tr("Copy all of this text, and paste it into a message.");
    }
  };
  const summary = trCount(
    "You have played {count} card. Give your results to whoever sent you this page.",
    "You have played {count} cards. Give your results to whoever sent you this page.",
    played,
  );
  const offer = () => [
    html("p", {}, summary),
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
  ];
  const dialog = openDialog("results", tr("Your results"), (close) => [
    ...(played ? offer() : [html("p", {}, tr("Play a card first, and your results will be here."))]),
    html("div", { class: "buttons" }, button(tr("Close"), null, close)),
  ]);
  dialog.addEventListener("close", () => app.refreshMap());
}

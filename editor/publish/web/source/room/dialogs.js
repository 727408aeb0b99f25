// What opens over a room's page: the question of who is playing, and whether the results have arrived.

import { button, icon, openDialog } from "../controls.js";
import { html } from "../dom.js";
import { hikerField, LONGEST_NICKNAME } from "../players.js";
import { saveFile } from "../results.js";
import { tr } from "../words.js";

const MILLISECONDS_BETWEEN_LOOKS = 500;

/**
 * @param {import("../progress.js").Progress} progress
 * @param {string[]} listed Without a list, those who have played on this device are offered.
 * @param {boolean} mayClose
 * @param {(name: string, hiker: string) => Promise<string>} join Gives the reason if it is refused.
 */
export function askName(progress, listed, mayClose, join) {
  const known = progress.players().filter(({ nickname }) => nickname);
  const names = listed.length ? listed : known.map(({ nickname }) => nickname);
  const status = html("p", { role: "status" });
  const field = html("input", { type: "text", maxlength: LONGEST_NICKNAME, autocomplete: "off", dir: "auto" });
  let chosenHiker = "";
  let isJoining = false;
  /** @param {string} name */
  const begin = async (name) => {
    if (isJoining) return;
    isJoining = true;
    const hiker = chosenHiker || (known.find(({ nickname }) => nickname === name) ?? progress.player).hiker;
    status.textContent = name ? await join(name, hiker) : tr("First type your name.");
    isJoining = false;
  };
  const beginAsTyped = () => begin(field.value.trim().replace(/\s+/g, " "));
  field.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && beginAsTyped());
  const choices = names.map((name) => button(name, null, () => begin(name), { dir: "auto" }));
  const dialog = openDialog("players joining", tr("Who is playing?"), (close) => [
    hikerField(progress.player.hiker, (hiker) => (chosenHiker = hiker)),
    names.length > 0 && html("div", { class: "names" }, ...choices),
    html("label", {}, names.length ? tr("Or type your name") : tr("Your name"), field),
    status,
    html(
      "div",
      { class: "buttons" },
      mayClose && button(tr("Close"), null, close),
      button(tr("Let's go!"), icon("play"), beginAsTyped, { class: "go" }),
    ),
  ]);
  if (!mayClose) dialog.addEventListener("close", () => askName(progress, listed, mayClose, join));
}

/**
 * @param {import("../app.js").App} app
 * @param {import("./courier.js").Courier} courier
 */
export function openDelivery(app, courier) {
  const status = html("p", { role: "status" });
  const save = button(tr("Save as a file"), icon("down"), () => saveFile(app));
  const dialog = openDialog("results", tr("Your results"), (close) => [
    status,
    html("div", { class: "buttons" }, save, button(tr("Close"), null, close, { class: "go", autofocus: true })),
  ]);
  const look = () => {
    const hasArrived = courier.hasDeliveredAll;
    const words = hasArrived
      ? tr("Your results have arrived. There is nothing to hand in.")
      : tr("Some of your results have not arrived yet. Wait for the connection, or hand them in as a file.");
    if (status.textContent !== words) status.textContent = words;
    save.hidden = hasArrived;
    if (dialog.isConnected) setTimeout(look, MILLISECONDS_BETWEEN_LOOKS);
  };
  look();
}

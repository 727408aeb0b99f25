// Who is playing: a nickname, a hiker, and taking turns on one device.

import { button, icon, openDialog } from "./controls.js";
import { html, part, picture } from "./dom.js";
import { tr } from "./words.js";

const LONGEST_NICKNAME = 40;

/** @param {import("./progress.js").Progress} progress */
export function nicknameField(progress) {
  const attributes = { type: "text", maxlength: LONGEST_NICKNAME, autocomplete: "off", dir: "auto" };
  const field = html("input", { ...attributes, value: progress.player.nickname });
  field.addEventListener("input", () => {
    progress.player.nickname = field.value.trim();
    progress.keepPlayer();
  });
  return html("label", {}, tr("Your nickname, if you like"), field);
}

/** @param {import("./app.js").App} app */
export function openPlayers(app) {
  const { progress } = app;
  const hikers = Object.entries({ girl: tr("The girl"), boy: tr("The boy") }).map(([hiker, words]) => {
    const change = () => {
      progress.player.hiker = hiker;
      progress.keepPlayer();
    };
    const choice = html("input", {
      type: "radio",
      name: "hiker",
      checked: hiker === progress.player.hiker,
      "aria-label": words,
      change,
    });
    return html("label", {}, choice, picture("-0.55 -0.55 1.1 1.1", "", part(hiker)));
  });
  const dialog = openDialog("players", tr("Who is playing?"), (close) => {
    /** @param {import("./types.js").Player} [player] */
    const handOver = (player) => {
      progress.choosePlayer(player);
      close();
      if (!player) openPlayers(app);
    };
    const others = [...progress.players.values()].filter((player) => player.nickname && player !== progress.player);
    return [
      html("div", { class: "choices hikers", role: "radiogroup", "aria-label": tr("Your hiker") }, ...hikers),
      nicknameField(progress),
      html(
        "div",
        { class: "buttons" },
        ...others.map((player) => button(player.nickname, null, () => handOver(player))),
        button(tr("New player"), icon("plus"), () => handOver()),
        button(tr("Done"), null, close, { class: "go" }),
      ),
    ];
  });
  dialog.addEventListener("close", () => app.refreshMap());
}

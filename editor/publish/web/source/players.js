// Who is playing: a nickname, a hiker, and taking turns on one device.

import { star, starWords } from "./badges.js";
import { button, icon, openDialog } from "./controls.js";
import { html, part, picture, svg } from "./dom.js";
import { numberText, tr } from "./words.js";

/** @typedef {import("./app.js").App} App */
/** @typedef {import("./types.js").Player} Player */

export const LONGEST_NICKNAME = 40;
const PENCIL = "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4";

/**
 * A name that no other of the players has.
 * @param {Player} player
 * @param {Player[]} players
 */
export function playerName({ id, nickname, number }, players) {
  if (!nickname) return tr("Player {number}", { number });
  const isShared = players.some((other) => other.id !== id && other.nickname.toLowerCase() === nickname.toLowerCase());
  return isShared ? `${nickname} (${numberText(number)})` : nickname;
}

/** @param {Player} player */
export function face({ hiker }) {
  return picture("-0.5 -0.55 1 0.75", "face", part(hiker));
}

/** @param {import("./progress.js").Progress} progress */
export function nicknameField(progress, id = progress.playerId) {
  const attributes = { type: "text", maxlength: LONGEST_NICKNAME, autocomplete: "off", dir: "auto" };
  const field = html("input", { ...attributes, value: progress.playerWith(id).nickname });
  field.addEventListener("input", () => progress.changePlayer({ nickname: field.value.trim() }, id));
  return html("label", {}, tr("Your nickname, if you like"), field);
}

/**
 * @param {string} chosen
 * @param {(hiker: string) => void} choose
 */
export function hikerField(chosen, choose) {
  const hikers = Object.entries({ girl: tr("The girl"), boy: tr("The boy") }).map(([hiker, words]) => {
    const attributes = { type: "radio", name: "hiker", checked: hiker === chosen, "aria-label": words };
    const choice = html("input", { ...attributes, change: () => choose(hiker) });
    return html("label", {}, choice, picture("-0.55 -0.55 1.1 1.1", "", part(hiker)));
  });
  return html("div", { class: "choices hikers", role: "radiogroup", "aria-label": tr("Your hiker") }, ...hikers);
}

/**
 * Once somebody has played, the list comes first: a newcomer who typed a name would take over their stars.
 * @param {App} app
 */
export function openPlayers(app) {
  const { progress } = app;
  const isFirst = progress.players().length === 1 && !progress.attemptsOf().length && !progress.player.nickname;
  if (isFirst) openPlayer(app, progress.playerId);
  else openList(app);
}

/**
 * @param {App} app
 * @param {string} title
 * @param {Parameters<typeof openDialog>[2]} contents
 */
function openOverMap(app, title, contents) {
  openDialog("players", title, contents).addEventListener("close", () => app.refreshMap());
}

/** @param {App} app */
function openList(app) {
  const { progress } = app;
  const players = progress.players();
  openOverMap(app, tr("Who is playing?"), (close) => {
    /** @param {Player} player */
    const row = (player) => {
      const name = playerName(player, players);
      const isPlaying = player.id === progress.playerId;
      const choose = () => {
        progress.choosePlayer(player.id);
        close();
      };
      const change = () => {
        close();
        openPlayer(app, player.id);
      };
      const total = [...progress.stars(player.id).values()].reduce((sum, stars) => sum + stars, 0);
      const choice = button(name, face(player), choose, {
        class: isPlaying && "go",
        "aria-current": isPlaying && "true",
      });
      choice.append(
        html("span", { class: "score", role: "img", "aria-label": starWords(total) }, star(true), numberText(total)),
      );
      const words = tr("Rename or remove {name}", { name });
      const pencil = picture("0 0 24 24", "icon", svg("path", { d: PENCIL }));
      const attributes = { type: "button", class: "round", "aria-label": words, title: words, click: change };
      return html("li", {}, choice, html("button", attributes, pencil));
    };
    const add = () => {
      progress.choosePlayer();
      close();
      openPlayer(app, progress.playerId);
    };
    return [
      html("ul", { class: "roll" }, ...players.map(row)),
      html("div", { class: "buttons" }, button(tr("New player"), icon("plus"), add), button(tr("Done"), null, close)),
    ];
  });
}

/**
 * @param {App} app
 * @param {string} id
 */
function openPlayer(app, id) {
  const { progress } = app;
  const nameNow = () => playerName(progress.playerWith(id), progress.players());
  const isNew = !progress.attemptsOf(id).length && !progress.playerWith(id).nickname;
  openOverMap(app, isNew ? tr("Who is playing?") : nameNow(), (close) => {
    const remove = () => {
      close();
      askToRemove(app, id, nameNow());
    };
    return [
      hikerField(progress.playerWith(id).hiker, (hiker) => progress.changePlayer({ hiker }, id)),
      nicknameField(progress, id),
      html(
        "div",
        { class: "buttons" },
        !isNew && button(tr("Remove…"), null, remove),
        button(tr("Done"), null, close, { class: "go" }),
      ),
    ];
  });
}

/**
 * @param {App} app
 * @param {string} id
 * @param {string} name
 */
function askToRemove(app, id, name) {
  openOverMap(app, tr("Remove {name}?", { name }), (close) => {
    const remove = () => {
      app.progress.removePlayer(id);
      close();
    };
    return [
      html("p", {}, tr("Their stars and results will be gone from this device for good.")),
      html(
        "div",
        { class: "buttons" },
        button(tr("Yes, remove"), null, remove),
        button(tr("No, keep"), null, close, { class: "go", autofocus: true }),
      ),
    ];
  });
}

// Takes each attempt to the host as it is played. What the host has not acknowledged is sent again, also after a reload.

import { html } from "../dom.js";
import { starsFor } from "../game.js";
import { attemptRecord } from "../results.js";
import { tr } from "../words.js";

/** @typedef {import("../types.js").Attempt} Attempt */
/** @typedef {{ code: string, name: string, wins: Win[] }} Welcome */
/** @typedef {{ fingerprint: string, cost: import("../types.js").Cost, hints: number }} Win */

const MILLISECONDS = { betweenMessages: 200, beforeRetry: 2000, heartbeat: 5000, forWelcome: 5000, forAnswer: 30_000 };
/** Browsers deliver a message after the page has closed only if it is small. */
const LONGEST_LAST_WORDS = 15_000;
const [OK, BAD_REQUEST, ROOM_FULL, WRONG_LINK, TOO_LARGE] = [200, 400, 403, 404, 413];
/** The state in which the host last had an attempt, and whether it refused that. */
const RECEIPT = { state: "", refused: false };

/** @param {Attempt} attempt */
function stateOf({ log, seconds, rating, comment }) {
  return JSON.stringify([log.length, Math.round(seconds), rating, comment]);
}

/** @param {string} name */
function nameKey(name) {
  return name.normalize("NFKC").toLowerCase();
}

/**
 * The status is 0 if no answer came.
 * @param {string} name
 * @param {object} message
 * @param {number} patience
 */
async function post(name, message, patience) {
  const body = JSON.stringify(message);
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), patience);
  try {
    const options = { method: "POST", body, signal: giveUp.signal, keepalive: body.length < LONGEST_LAST_WORDS };
    const response = await fetch(`${location.pathname}?${new URLSearchParams({ name })}`, options);
    return { status: response.status, text: await response.text() };
  } catch {
    return { status: 0, text: "" };
  } finally {
    clearTimeout(timer);
  }
}

export class Courier {
  notice = html("p", { class: "connection", role: "alert", hidden: true });
  isBusy = false;
  hasNews = false;
  /** The player whose stars the host has sent. */
  welcomed = "";

  /** @param {import("./main.js").Room} app */
  constructor(app) {
    this.app = app;
    this.progress = app.progress;
    document.body.append(this.notice);
    this.progress.onKeep = () => this.deliver();
    addEventListener("online", () => this.deliver());
    setInterval(() => {
      // The host sees how long a player has been thinking, and that they are still there.
      if (app.playScreen) app.playScreen.keep();
      else this.deliver();
    }, MILLISECONDS.heartbeat);
    queueMicrotask(() => this.deliver());
  }

  /**
   * Makes this name's owner the one who plays. Gives the reason if the host refuses; with no answer, play begins.
   * @param {string} name
   * @param {string} hiker
   */
  async join(name, hiker) {
    const { progress } = this;
    const { status, text } = await post(name, { joining: true }, MILLISECONDS.forWelcome);
    if (status === ROOM_FULL) return tr("The room is full.");
    if (status === BAD_REQUEST) return tr("Try another name.");
    progress.choosePlayer(progress.players().find(({ nickname }) => nameKey(nickname) === nameKey(name))?.id);
    progress.changePlayer({ nickname: name, hiker });
    if (status === OK) this.takeWelcome(progress.playerId, JSON.parse(text));
    this.showConnection(status);
    return "";
  }

  /**
   * @param {string} id
   * @param {Welcome} welcome
   */
  takeWelcome(id, { code, name, wins }) {
    /** @type {Record<string, number>} */
    const stars = {};
    for (const { fingerprint, cost, hints } of wins) {
      const best = this.progress.cardsByPuzzle.get(fingerprint)?.best;
      stars[fingerprint] = Math.max(stars[fingerprint] ?? 0, starsFor(best, cost, hints));
    }
    const hasOtherStars = JSON.stringify(stars) !== JSON.stringify(this.progress.playerWith(id).starsAtHost);
    this.progress.changePlayer({ nickname: name, codeAtHost: code, starsAtHost: stars }, id);
    this.welcomed = id;
    if (hasOtherStars && !document.querySelector("dialog[open]")) this.app.refreshMap();
  }

  /** @param {Attempt} attempt */
  receipt(attempt) {
    const receipt = this.progress.read(`receipt/${attempt.id}`, RECEIPT);
    return receipt?.state === stateOf(attempt) ? receipt : undefined;
  }

  /** Of everyone who has played on this device, the oldest first. */
  unsent() {
    return this.progress.attempts().filter((attempt) => !this.receipt(attempt));
  }

  get hasDeliveredAll() {
    return this.progress.attempts().every((attempt) => this.receipt(attempt)?.refused === false);
  }

  /** One message at a time, until there is nothing more to tell. */
  async deliver() {
    this.hasNews = true;
    if (this.isBusy) return;
    this.isBusy = true;
    while (this.hasNews) {
      const arrived = await this.sendOne();
      this.hasNews ||= !arrived;
      await new Promise((wake) => setTimeout(wake, arrived ? MILLISECONDS.betweenMessages : MILLISECONDS.beforeRetry));
    }
    this.isBusy = false;
  }

  async sendOne() {
    const { app, progress } = this;
    const [attempt, another] = this.unsent();
    const id = attempt?.player ?? progress.playerId;
    const isPlaying = app.hasName && id === progress.playerId;
    this.hasNews = Boolean(another);
    if (!attempt && !isPlaying) return true;
    const message = {
      joining: isPlaying && this.welcomed !== id,
      playing: isPlaying && !document.hidden ? app.cardOnShow?.fingerprint : undefined,
      card: attempt?.fingerprint,
      attempt: attempt && attemptRecord(progress, attempt),
    };
    const { status, text } = await post(progress.playerWith(id).nickname, message, MILLISECONDS.forAnswer);
    const refused = status === BAD_REQUEST || status === TOO_LARGE;
    if (status === OK && message.joining) this.takeWelcome(id, JSON.parse(text));
    if (attempt && (status === OK || refused))
      progress.write(`receipt/${attempt.id}`, { state: stateOf(attempt), refused });
    this.showConnection(refused ? OK : status);
    return status === OK || refused;
  }

  /** @param {number} status */
  showConnection(status) {
    const words =
      status === WRONG_LINK
        ? tr("This link has closed. Open the new one: your moves are kept.")
        : tr("No connection. Play on: your moves are kept.");
    if (this.notice.textContent !== words) this.notice.textContent = words;
    this.notice.hidden = status === OK;
  }
}

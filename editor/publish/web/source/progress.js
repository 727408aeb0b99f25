// The players on this device and their attempts. Storage is the truth: another tab may have changed it at any time,
// so every question reads it afresh, and every change is merged with what it holds.

import { claimShelves } from "./shelves.js";
import { Store, tried } from "./storage.js";

/** @typedef {import("./types.js").Attempt} Attempt */
/** @typedef {import("./types.js").Card} Card */
/** @typedef {import("./types.js").PlayedCard} PlayedCard */
/** @typedef {import("./types.js").Player} Player */

/** A card that was only looked at counts as tried after this long. */
const SECONDS_OF_A_TRY = 15;
/** How many cards on each side are noted with a played card, so that none of them is ever taken for it. */
const NEIGHBOURS = 40;

/** @type {Attempt} */
const ATTEMPT = {
  ...{ id: "", player: "", fingerprint: "", began: 0 },
  ...{ seconds: 0, log: [], stars: 0, restarted: false, rating: 0, comment: "" },
};
/** @type {Omit<Player, "number">} */
const PLAYER = { id: "", nickname: "", hiker: "girl", lessons: [] };
/** @type {PlayedCard} */
const PLAYED_CARD = { shape: "", number: 0, title: "", puzzle: {}, beside: [] };

function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Of two states of one attempt, the one that went further, or else the first. A win is never replaced by less.
 * @param {Attempt} first
 * @param {Attempt} second
 */
function further(first, second) {
  const lead = second.stars - first.stars || second.log.length - first.log.length || second.seconds - first.seconds;
  return lead > 0 ? second : first;
}

/**
 * Whether two tabs have each gone their own way with one attempt.
 * @param {Attempt} first
 * @param {Attempt} second
 */
function haveParted(first, second) {
  const length = Math.min(first.log.length, second.log.length);
  return JSON.stringify(first.log.slice(0, length)) !== JSON.stringify(second.log.slice(0, length));
}

export class Progress {
  store = new Store();
  playerId = "";
  /**
   * The rating and comment of each attempt in play, as this tab last stored them.
   * @type {WeakMap<Attempt, Pick<Attempt, "rating" | "comment">>}
   */
  opinions = new WeakMap();
  /**
   * The ids of attempts whose logs were damaged in storage.
   * @type {Set<string>}
   */
  damaged = new Set();
  /** Called whenever an attempt in play may have changed. */
  onKeep = () => {};

  /** @param {import("./types.js").Deck} deck */
  constructor(deck) {
    this.deck = deck;
    this.cardsByPuzzle = new Map([...deck.cards].reverse().map((card) => [card.fingerprint, card]));
    this.shelves = claimShelves(this.store, deck);
    for (const fingerprint of new Set(this.attempts().map((one) => one.fingerprint))) this.noteCard(fingerprint);
    // After a reload this tab keeps its own player, whoever is playing in another.
    const ownId = tried(() => sessionStorage.getItem(deck.key));
    const id = [ownId, this.read("playing", { id: "" })?.id].find((one) => this.read(`player/${one}`, PLAYER));
    this.choosePlayer(id ?? undefined);
  }

  /**
   * From the first shelf that has it.
   * @template {object} Entry
   * @param {string} name
   * @param {Entry} model
   */
  read(name, model) {
    return this.shelves.map((shelf) => this.store.read(shelf, name, model)).find(Boolean);
  }

  /**
   * @param {string} name
   * @param {object} entry
   */
  write(name, entry) {
    this.store.write(this.deck.key, name, entry);
  }

  // Players

  get player() {
    return this.playerWith(this.playerId);
  }

  get friend() {
    return this.player.hiker === "girl" ? "boy" : "girl";
  }

  /**
   * @param {string} id
   * @returns {Player}
   */
  playerWith(id) {
    return { ...PLAYER, id, number: 0, ...this.read(`player/${id}`, PLAYER) };
  }

  /** All who have played or given a name, and whoever is playing now, by their numbers. */
  players() {
    const played = this.attempts().map((attempt) => attempt.player);
    const named = this.store.readAll(this.shelves, "player", PLAYER).filter(({ id }) => this.playerWith(id).nickname);
    const ids = new Set([...played, ...named.map(({ id }) => id), this.playerId]);
    const players = [...ids].map((id) => this.playerWith(id));
    const taken = new Set([0]);
    for (const player of players) {
      if (taken.has(player.number)) {
        player.number = 1 + Math.max(...players.map(({ number }) => number));
        this.changePlayer({ number: player.number }, player.id);
      }
      taken.add(player.number);
    }
    return players.sort((first, second) => first.number - second.number);
  }

  /** @param {string} id Without one, a new player. */
  choosePlayer(id = randomId()) {
    this.playerId = id;
    this.changePlayer({});
    this.write("playing", { id });
    tried(() => sessionStorage.setItem(this.deck.key, id));
  }

  /** @param {Partial<Player>} changes */
  changePlayer(changes, id = this.playerId) {
    this.write(`player/${id}`, { ...this.playerWith(id), ...changes });
  }

  /**
   * With all of their attempts.
   * @param {string} id
   */
  removePlayer(id) {
    const names = [`player/${id}`, ...this.attemptsOf(id).map((attempt) => `attempt/${attempt.id}`)];
    const other = this.players().find((player) => player.id !== id);
    for (const shelf of this.shelves) for (const name of names) this.store.remove(shelf, name);
    if (id === this.playerId) this.choosePlayer(other?.id);
  }

  // Attempts

  /** Of every player and on every card, also those that the deck no longer has. The oldest first. */
  attempts() {
    /** @type {Map<string, Attempt>} */
    const byId = new Map();
    for (const attempt of this.store.readAll(this.shelves, "attempt", ATTEMPT)) {
      if (!this.damaged.has(attempt.id)) byId.set(attempt.id, further(byId.get(attempt.id) ?? attempt, attempt));
    }
    return [...byId.values()].sort((first, second) => first.began - second.began);
  }

  attemptsOf(playerId = this.playerId) {
    return this.attempts().filter((attempt) => attempt.player === playerId);
  }

  /**
   * @param {Card} card
   * @returns {Attempt}
   */
  newAttempt({ fingerprint }) {
    return { ...ATTEMPT, id: randomId(), player: this.playerId, fingerprint, began: Date.now(), log: [] };
  }

  /** By fingerprint, the attempts with which this player can go on. */
  unfinished() {
    const latest = new Map(this.attemptsOf().map((attempt) => [attempt.fingerprint, attempt]));
    for (const [fingerprint, attempt] of latest) {
      if (attempt.stars || attempt.restarted) latest.delete(fingerprint);
      this.opinions.set(attempt, { rating: attempt.rating, comment: attempt.comment });
    }
    return latest;
  }

  /**
   * Merges an attempt in play into storage. If another tab has gone a different way with it, it becomes a new one.
   * @param {Attempt} attempt
   */
  keep(attempt) {
    queueMicrotask(this.onKeep);
    const copies = this.shelves.flatMap((shelf) => this.store.read(shelf, `attempt/${attempt.id}`, ATTEMPT) ?? []);
    let stored = copies.length ? copies.reduce(further) : undefined;
    if (stored && haveParted(stored, attempt)) {
      Object.assign(attempt, { id: randomId(), began: Date.now(), rating: 0, comment: "" });
      stored = undefined;
    }
    const isATry = attempt.log.length || attempt.rating || attempt.comment || attempt.seconds >= SECONDS_OF_A_TRY;
    if (!stored && !isATry) return;
    const before = this.opinions.get(attempt) ?? ATTEMPT;
    this.opinions.set(attempt, { rating: attempt.rating, comment: attempt.comment });
    if (!stored) this.noteCard(attempt.fingerprint);
    stored ??= attempt;
    this.write(`attempt/${attempt.id}`, {
      ...further(attempt, stored),
      rating: attempt.rating === before.rating ? stored.rating : attempt.rating,
      comment: attempt.comment === before.comment ? stored.comment : attempt.comment,
    });
  }

  /** By fingerprint, the most stars that a player has won on each card. */
  stars(playerId = this.playerId) {
    /** @type {Map<string, number>} */
    const most = new Map(Object.entries(this.playerWith(playerId).starsAtHost ?? {}));
    for (const { fingerprint, stars } of this.attemptsOf(playerId)) {
      const card = stars > 0 && this.cardNow(fingerprint);
      if (card) most.set(card.fingerprint, Math.max(stars, most.get(card.fingerprint) ?? 0));
    }
    return most;
  }

  // Cards

  /**
   * Stores a card of this page, so that attempts at it can be handed in after it has been changed or taken out.
   * @param {string} fingerprint
   */
  noteCard(fingerprint) {
    const card = this.cardsByPuzzle.get(fingerprint);
    if (!card) return;
    const index = this.deck.cards.indexOf(card);
    const near = this.deck.cards.slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS + 1);
    const beside = near.map((other) => other.fingerprint);
    const { shape, number, deckTitle, puzzle } = card;
    this.write(`card/${fingerprint}`, { shape, number, title: deckTitle, puzzle, beside });
  }

  /**
   * The card as it was when it was played. The first pages did not store that.
   * @param {string} fingerprint
   */
  playedCard(fingerprint) {
    return this.read(`card/${fingerprint}`, PLAYED_CARD);
  }

  /**
   * The card of this page that is the same puzzle, though it may have been shifted or turned: see core/same_card.py.
   * @param {string} fingerprint
   */
  cardNow(fingerprint) {
    if (this.cardsByPuzzle.has(fingerprint)) return this.cardsByPuzzle.get(fingerprint);
    const old = this.playedCard(fingerprint);
    const same = this.deck.cards.filter((card) => card.shape === old?.shape && !old.beside.includes(card.fingerprint));
    return same.length === 1 ? same[0] : undefined;
  }
}

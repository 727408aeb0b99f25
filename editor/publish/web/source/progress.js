// The players on this device and their attempts, kept in the browser's storage where that is allowed.

/** @typedef {import("./types.js").Attempt} Attempt */
/** @typedef {import("./types.js").Player} Player */

/** A card that was only looked at counts as tried after this long. */
const SECONDS_OF_A_TRY = 15;

function randomName() {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Whether something read from storage has every field of the model, each of the same type.
 * @param {any} found
 * @param {object} model
 */
function resembles(found, model) {
  return Object.entries(model).every(([name, value]) => found?.[name]?.constructor === value.constructor);
}

/** @returns {Player} */
function newPlayer() {
  return { id: randomName(), nickname: "", hiker: "girl", lessons: [] };
}

export class Progress {
  /** Whether a reload will find everything again. */
  lasting = true;
  /** @type {Map<string, Player>} */
  players = new Map();
  /** @type {Map<string, Attempt>} */
  attempts = new Map();
  player = newPlayer();

  /** @param {string} deckKey */
  constructor(deckKey) {
    // Each attempt has an entry of its own, so that two open tabs never overwrite each other's.
    this.prefix = `rivercross/${deckKey}/`;
    const attempts = this.read("attempt/", this.newAttempt("")).sort((first, second) => first.began - second.began);
    for (const attempt of attempts) this.attempts.set(attempt.id, attempt);
    for (const player of this.read("player/", this.player)) this.players.set(player.id, player);
    const [playing] = this.read("playing", { id: "" });
    this.choosePlayer(this.players.get(playing?.id) ?? this.player);
  }

  /**
   * @template {object} Entry
   * @param {string} name
   * @param {Entry} model
   * @returns {Entry[]}
   */
  read(name, model) {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix + name));
      return keys.map((key) => parsed(localStorage.getItem(key))).filter((found) => resembles(found, model));
    } catch {
      this.lasting = false;
      return [];
    }
  }

  /**
   * @param {string} name
   * @param {object} entry
   */
  write(name, entry) {
    try {
      localStorage.setItem(this.prefix + name, JSON.stringify(entry));
    } catch {
      this.lasting = false;
    }
  }

  choosePlayer(player = newPlayer()) {
    this.player = player;
    this.players.set(player.id, player);
    this.write("playing", { id: player.id });
    this.keepPlayer();
  }

  keepPlayer() {
    this.write(`player/${this.player.id}`, this.player);
  }

  /**
   * @param {string} fingerprint
   * @returns {Attempt}
   */
  newAttempt(fingerprint) {
    const blank = { seconds: 0, log: [], stars: 0, restarted: false, rating: 0, comment: "" };
    return { id: randomName(), player: this.player.id, fingerprint, began: Date.now(), ...blank };
  }

  /** @param {Attempt} attempt */
  keep(attempt) {
    const tried = attempt.log.length || attempt.rating || attempt.comment || attempt.seconds >= SECONDS_OF_A_TRY;
    if (!tried && !this.attempts.has(attempt.id)) return;
    this.attempts.set(attempt.id, attempt);
    this.write(`attempt/${attempt.id}`, attempt);
  }

  ownAttempts() {
    return [...this.attempts.values()].filter((attempt) => attempt.player === this.player.id);
  }

  /** @param {string} fingerprint */
  unfinished(fingerprint) {
    const last = this.ownAttempts()
      .filter((attempt) => attempt.fingerprint === fingerprint)
      .pop();
    return last && !last.stars && !last.restarted ? last : undefined;
  }

  /** The most stars that this player has won on each puzzle. */
  stars() {
    /** @type {Map<string, number>} */
    const most = new Map();
    for (const { fingerprint, stars } of this.ownAttempts()) {
      most.set(fingerprint, Math.max(stars, most.get(fingerprint) ?? 0));
    }
    return most;
  }

  get friend() {
    return this.player.hiker === "girl" ? "boy" : "girl";
  }
}

/** @param {string | null} text */
function parsed(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return null;
  }
}

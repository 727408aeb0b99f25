// One attempt at one card, of any kind: its positions, and the log of all that the player did.

import { beats, rounded } from "./search.js";

export const MOST_STARS = 3;
const FEW_HINTS = 2;
/** A player who does nothing for more seconds than this has walked away. */
const LONGEST_THINK = 600;

/**
 * One for the win, one for needing no hint, and one for the best way. Where that is secret, few hints earn it.
 * @param {import("./types.js").Cost | undefined} best
 * @param {import("./types.js").Cost} cost
 * @param {number} hints
 */
export function starsFor(best, cost, hints) {
  const third = best ? !beats(best, cost) : hints <= FEW_HINTS;
  return 1 + Number(hints === 0) + Number(third);
}

/** @template Position, Move, Marks */
export class Game {
  /**
   * Plays the attempt's log again, so that it goes on where it was left. Throws if the log is not legal.
   * @param {import("./types.js").Rules<Position, Move, Marks>} rules
   * @param {import("./types.js").Attempt} attempt
   */
  constructor(rules, attempt) {
    this.rules = rules;
    this.attempt = attempt;
    this.positions = [rules.first];
    /** @type {Move[]} */
    this.moves = [];
    /**
     * How many steps of a hint were given at each position.
     * @type {Map<string, number>}
     */
    this.hinted = new Map();
    /** @type {number | null} */
    this.runningSince = null;
    /** The time on the attempt's clock when the player last did something, or came back to it. */
    this.thinkingSince = attempt.seconds;
    attempt.log.forEach((action) => this.follow(action));
  }

  get position() {
    return this.positions[this.moves.length];
  }

  get won() {
    return this.rules.won(this.position);
  }

  /** @returns {import("./types.js").Cost} */
  get cost() {
    return this.costOf(this.moves);
  }

  /** @param {Move[]} moves */
  costOf(moves) {
    return { moves: moves.length, time: rounded(moves.reduce((sum, move) => sum + this.rules.time(move), 0)) };
  }

  get hintStep() {
    return this.hinted.get(this.rules.key(this.position)) ?? 0;
  }

  /** @param {import("./types.js").Cost | undefined} best */
  stars(best) {
    return starsFor(best, this.cost, this.hinted.size);
  }

  /**
   * The clock counts only while the board can be seen.
   * @param {boolean} running
   */
  runClock(running) {
    const now = performance.now();
    if (this.runningSince === null) this.thinkingSince = this.attempt.seconds;
    else {
      const seconds = this.attempt.seconds + (now - this.runningSince) / 1000;
      this.attempt.seconds = Math.min(seconds, this.thinkingSince + LONGEST_THINK);
    }
    this.runningSince = running && !this.won ? now : null;
  }

  /** @param {Omit<import("./types.js").Action, "at">} action */
  record(action) {
    const running = this.runningSince !== null;
    this.follow(action);
    this.runClock(running);
    this.thinkingSince = this.attempt.seconds;
    this.attempt.log.push({ at: Math.round(this.attempt.seconds * 10) / 10, ...action });
  }

  /** @param {Omit<import("./types.js").Action, "at">} action */
  follow({ move: step, undo, hint }) {
    if (step) {
      const move = this.rules.move(step);
      const refusal = this.rules.refusal(this.position, move);
      if (refusal) throw new Error(refusal.words);
      this.positions.push(this.rules.after(this.position, move));
      this.moves.push(move);
    } else if (undo && this.moves.length) {
      this.positions.pop();
      this.moves.pop();
    } else if (hint) {
      this.hinted.set(this.rules.key(this.position), hint);
    }
  }
}

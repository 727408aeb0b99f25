// The ferry rules, stated again for the page. A test holds them to core/ferry/puzzle.py, move for move.

import { listed, tr, trCount } from "../words.js";

/** @typedef {"near" | "far" | "island"} Shore */
/** @typedef {{ name: string, rows?: boolean, weight?: number, time?: number, starts?: Shore }} Traveller */
/**
 * @typedef {object} Puzzle
 * @property {number} capacity
 * @property {number} [load_limit]
 * @property {"stop" | "optional"} [island]
 * @property {Traveller[]} travellers
 */
/**
 * A rule of any kind, as a table.
 * @typedef {object} RuleTable
 * @property {string} sentence
 * @property {"everywhere" | "boat" | "banks"} where
 * @property {Company[]} groups
 * @property {number[][]} broken Each is a headcount for every group, with which the rule is broken.
 */
/**
 * In the reader's language. Results name the travellers as the deck does.
 * @typedef {object} Wording
 * @property {string[]} names
 * @property {import("../words.js").Noun[]} nouns Each name, for use in a sentence.
 * @property {RuleTable[]} rules
 */
/** @typedef {number} Company One bit for each traveller. */
/** @typedef {Record<Shore, Company> & { boat: Shore }} Position */
/** @typedef {{ aboard: Company, to: Shore }} Move */
/** @typedef {{ company: Company }} Marks */

const WEIGHT_TOLERANCE = 1e-9;

/** @param {Company} company */
export function headcount(company) {
  let count = 0;
  for (let rest = company; rest; rest &= rest - 1) count += 1;
  return count;
}

/** @param {Puzzle} puzzle */
export function isTimed({ travellers }) {
  return travellers.some((traveller) => traveller.time !== undefined);
}

export class FerryRules {
  /**
   * @param {Puzzle} puzzle
   * @param {Wording} wording
   */
  constructor(puzzle, wording) {
    this.puzzle = puzzle;
    this.wording = wording;
    this.travellers = puzzle.travellers;
    this.rowers = this.those((traveller) => Boolean(traveller.rows));
    this.timed = isTimed(puzzle);
    const far = this.those((traveller) => traveller.starts === "far");
    /** @type {Position} */
    this.first = { near: this.those(() => true) & ~far, far, island: 0, boat: "near" };
    this.rules = wording.rules.map((rule) => ({ ...rule, broken: new Set(rule.broken.map(String)) }));
  }

  /** @param {(traveller: Traveller) => boolean} test */
  those(test) {
    return this.travellers.reduce((company, traveller, index) => company | (Number(test(traveller)) << index), 0);
  }

  /** @param {string[]} names */
  company(names = []) {
    return this.those((traveller) => names.includes(traveller.name));
  }

  /** @param {Company} company */
  members(company) {
    return this.travellers.filter((_, index) => company & (1 << index));
  }

  /** @param {Company} company */
  names(company) {
    return listed(this.wording.nouns.filter((_, index) => company & (1 << index)));
  }

  /**
   * Those who are where they want to be.
   * @param {Position} position
   */
  arrived(position) {
    return (position.far & this.first.near) | (position.near & this.first.far);
  }

  /** @param {Position} position */
  won(position) {
    return position.far === this.first.near && position.near === this.first.far;
  }

  /**
   * @param {Shore} from
   * @returns {Shore[]}
   */
  destinations(from) {
    if (from === "island") return ["near", "far"];
    const opposite = from === "near" ? "far" : "near";
    if (this.puzzle.island === "stop") return ["island"];
    return this.puzzle.island ? ["island", opposite] : [opposite];
  }

  /** @param {Position} position */
  moves(position) {
    const from = position.boat;
    const crews = [0];
    for (let bit = 1; bit <= position[from]; bit <<= 1) {
      if (!(position[from] & bit)) continue;
      for (const crew of crews.filter((one) => headcount(one) < this.puzzle.capacity)) crews.push(crew | bit);
    }
    return crews
      .filter((aboard) => aboard & this.rowers && !this.overloaded(aboard))
      .flatMap((aboard) => this.destinations(from).map((to) => ({ aboard, to })))
      .filter((move) => !this.breach(position, move));
  }

  /**
   * @param {Position} position
   * @param {Move} move
   * @returns {Position}
   */
  after(position, { aboard, to }) {
    const next = { ...position, boat: to };
    next[position.boat] &= ~aboard;
    next[to] |= aboard;
    return next;
  }

  /** @param {Company} aboard */
  load(aboard) {
    return this.members(aboard).reduce((sum, traveller) => sum + (traveller.weight ?? 0), 0);
  }

  /** @param {Company} aboard */
  overloaded(aboard) {
    return this.puzzle.load_limit !== undefined && this.load(aboard) > this.puzzle.load_limit + WEIGHT_TOLERANCE;
  }

  /**
   * The first rule that a trip would break, where, and by whom.
   * @param {Position} position
   * @param {Move} move
   */
  breach(position, move) {
    const companies = { ...this.after(position, move), boat: move.aboard };
    for (const spot of /** @type {const} */ (["boat", "near", "far", "island"])) {
      const exempt = spot === "boat" ? "banks" : "boat";
      for (const { sentence, where, groups, broken } of this.rules) {
        const present = groups.map((group) => group & companies[spot]);
        if (where !== exempt && broken.has(String(present.map(headcount)))) {
          return { spot, rule: sentence, company: present.reduce((all, some) => all | some) };
        }
      }
    }
    return null;
  }

  /** @param {Company} aboard */
  crowded(aboard) {
    const { capacity } = this.puzzle;
    if (headcount(aboard) <= capacity) return null;
    const words = this.timed
      ? tr("The bridge holds only {count} at a time.", { count: capacity })
      : trCount("The boat has only {count} seat.", "The boat has only {count} seats.", capacity);
    return { words, marks: { company: aboard } };
  }

  /**
   * @param {Position} position
   * @param {Company} aboard
   */
  absent(position, aboard) {
    const company = aboard & ~position[position.boat];
    if (!company) return null;
    const fields = { names: this.names(company) };
    const count = headcount(company);
    const words = this.puzzle.island
      ? trCount("{names:The} is somewhere else.", "{names:The} are somewhere else.", count, fields)
      : trCount("{names:The} is on the other bank.", "{names:The} are on the other bank.", count, fields);
    return { words, marks: { company } };
  }

  /**
   * @param {Position} position
   * @param {Move} move
   * @returns {import("../types.js").Remark<Marks> | null}
   */
  refusal(position, move) {
    const { aboard, to } = move;
    const from = position.boat;
    if (!this.destinations(from).includes(to)) {
      return { words: tr("There is no such trip from here."), marks: { company: 0 } };
    }
    const unseated = this.absent(position, aboard) ?? this.crowded(aboard);
    if (unseated) return unseated;
    if (!(aboard & this.rowers)) {
      const words = this.timed
        ? tr("Someone must come who can carry the torch.")
        : tr("The boat needs someone aboard who can row.");
      return { words, marks: { company: this.rowers & position[from] } };
    }
    if (this.overloaded(aboard)) {
      const fields = { load: this.load(aboard), limit: this.puzzle.load_limit ?? 0 };
      return {
        words: tr("Too heavy! Together they weigh {load}, and the limit is {limit}.", fields),
        marks: { company: aboard },
      };
    }
    const breach = this.breach(position, move);
    return breach && { words: this.trouble(breach.spot, breach.rule), marks: { company: breach.company } };
  }

  /**
   * @param {Shore | "boat"} spot
   * @param {string} rule
   */
  trouble(spot, rule) {
    if (spot === "near") return tr("That would mean trouble on the near bank: {rule}", { rule });
    if (spot === "far") return tr("That would mean trouble on the far bank: {rule}", { rule });
    if (spot === "island") return tr("That would mean trouble on the island: {rule}", { rule });
    return tr("That would mean trouble on the way: {rule}", { rule });
  }

  /** @param {Position} position */
  key({ far, island, boat }) {
    return String.fromCharCode(far, island) + boat;
  }

  /**
   * Like the core, it counts in millionths.
   * @param {Move} move
   */
  time({ aboard }) {
    if (!this.timed) return 0;
    return Math.round(1e6 * Math.max(...this.members(aboard).map((traveller) => traveller.time ?? 1))) / 1e6;
  }

  /** @param {Move} move */
  step({ aboard, to }) {
    return { aboard: this.members(aboard).map((traveller) => traveller.name), to };
  }

  /**
   * @param {any} step
   * @returns {Move}
   */
  move({ aboard, to }) {
    return { aboard: this.company(aboard), to };
  }
}

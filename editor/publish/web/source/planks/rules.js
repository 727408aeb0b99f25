// The plank rules, stated again for the page. A test holds them to core/planks/rules.py, move for move.

import { tr } from "../words.js";
import { Board } from "./board.js";

/** @typedef {import("../types.js").XY} XY */
/**
 * @typedef {object} Puzzle
 * @property {XY[]} stumps
 * @property {XY[]} [hollow]
 * @property {[XY, XY][]} planks
 * @property {XY} start
 * @property {XY} goal
 * @property {XY} [cat]
 * @property {boolean} [cat_rests]
 * @property {XY[]} [rocks]
 * @property {boolean} [friend_moves]
 * @property {string} [grid]
 */
/** @typedef {import("./board.js").Hole} Hole */
/** @typedef {import("./board.js").Place} Place */
/** @typedef {"hiker" | "friend"} Mover */
/**
 * `reach` has the stumps that each can walk to. A friend who only waits has none.
 * @typedef {{ planks: Place[], reach: Record<Mover, Hole[]>, cat: Hole | null }} Position
 */
/** @typedef {{ plank: Place, place: Place }} Carry */
/** @typedef {{ cat: Hole, stop: Hole }} CatWalk */
/** @typedef {Carry | CatWalk} Move */
/** @typedef {{ plank?: Place, place?: Place, stump?: Hole }} Marks */

/** @type {Mover[]} */
export const MOVERS = ["hiker", "friend"];

/**
 * The stumps that can be walked to, each with the one before it on a shortest way there.
 * @param {Hole} stump
 * @param {Place[]} planks
 */
export function walksFrom(stump, planks) {
  const cameFrom = new Map([[stump, stump]]);
  for (const here of cameFrom.keys()) {
    for (const { ends } of planks) {
      if (ends[0] === here && !cameFrom.has(ends[1])) cameFrom.set(ends[1], here);
      else if (ends[1] === here && !cameFrom.has(ends[0])) cameFrom.set(ends[0], here);
    }
  }
  return cameFrom;
}

/**
 * @param {Place} place
 * @param {Hole[]} stumps
 */
export function touches(place, stumps) {
  return stumps.includes(place.ends[0]) || stumps.includes(place.ends[1]);
}

/**
 * Who can lift a plank, if anyone. Until the two meet, it is never both.
 * @param {Position} position
 * @param {Place} plank
 */
export function moverOf({ reach }, plank) {
  return MOVERS.find((mover) => touches(plank, reach[mover]));
}

/**
 * @param {Place[]} planks
 * @param {{ hiker: Hole, friend?: Hole }} standing
 * @param {Hole | null} cat
 * @returns {Position}
 */
function positionOf(planks, { hiker, friend }, cat) {
  planks.sort((first, second) => first.index - second.index);
  const group = (/** @type {Hole} */ stump) => [...walksFrom(stump, planks).keys()];
  return { planks, reach: { hiker: group(hiker), friend: friend === undefined ? [] : group(friend) }, cat };
}

/**
 * The order in which the core writes a plank's ends.
 * @param {XY} one
 * @param {XY} other
 */
function leftFirst(one, other) {
  return one[0] - other[0] || one[1] - other[1];
}

/** @param {Position} position */
function haveMet({ reach }) {
  return reach.hiker.includes(reach.friend[0]);
}

export class PlankRules {
  /**
   * @param {Puzzle} puzzle
   * @param {import("./board.js").Look} look
   */
  constructor(puzzle, look) {
    const board = new Board(look, puzzle.stumps, puzzle.rocks ?? []);
    this.board = board;
    this.stumps = board.stumps;
    this.hollow = new Set((puzzle.hollow ?? []).map((point) => board.hole(point)));
    this.start = board.hole(puzzle.start);
    this.goal = board.hole(puzzle.goal);
    this.island = puzzle.cat ? board.hole(puzzle.cat) : null;
    this.catRests = puzzle.cat_rests ?? true;
    const planks = puzzle.planks.map((ends) => board.place(ends));
    this.isHex = puzzle.grid === "hex";
    this.friendMoves = puzzle.friend_moves ?? false;
    const standing = { hiker: this.start, friend: this.friendMoves ? this.goal : undefined };
    this.first = positionOf(planks, standing, this.island);
  }

  /** @param {Position} position */
  won(position) {
    if (this.friendMoves) return haveMet(position);
    return position.cat === null ? position.reach.hiker.includes(this.goal) : position.cat === this.goal;
  }

  /** @param {Hole} stump */
  mayRestOn(stump) {
    return this.hollow.has(stump) && (this.catRests || stump === this.goal || stump === this.island);
  }

  /** @param {Position} position */
  moves(position) {
    if (haveMet(position)) return [];
    const { planks, reach, cat } = position;
    /** @type {Move[]} */
    const moves = this.carries(planks, reach.hiker);
    if (this.friendMoves) moves.push(...this.carries(planks, reach.friend));
    if (cat === null) return moves;
    for (const stop of walksFrom(cat, planks).keys()) {
      if (stop !== cat && this.mayRestOn(stop)) moves.push({ cat, stop });
    }
    return moves;
  }

  /**
   * The empty places in reach. A plank may lie across one.
   * @param {Place[]} planks
   * @param {Hole[]} reach
   */
  emptyPlaces(planks, reach) {
    return this.board.places.filter(
      (place) => touches(place, reach) && place.rock === undefined && !planks.includes(place),
    );
  }

  /**
   * @param {Place[]} planks
   * @param {Hole[]} reach
   */
  carries(planks, reach) {
    /** @type {Carry[]} */
    const carries = [];
    const free = this.emptyPlaces(planks, reach);
    for (const plank of planks) {
      if (!touches(plank, reach)) continue;
      for (const place of free) {
        if (place.length === plank.length && !crossedBy(place, planks, plank)) carries.push({ plank, place });
      }
    }
    return carries;
  }

  /**
   * @param {Position} position
   * @param {Move} move
   */
  after(position, move) {
    const { planks, reach, cat } = position;
    if ("cat" in move) return { planks, reach, cat: move.stop };
    const laid = planks.map((plank) => (plank === move.plank ? move.place : plank));
    const standing = { hiker: reach.hiker[0], friend: reach.friend[0] };
    standing[moverOf(position, move.plank) ?? "hiker"] = move.place.ends[0];
    return positionOf(laid, standing, cat);
  }

  /**
   * @param {Position} position
   * @param {Move} move
   * @returns {import("../types.js").Remark<Marks> | null}
   */
  refusal(position, move) {
    if ("cat" in move) return this.walkRefusal(position, move);
    return this.liftRefusal(position, move.plank) ?? this.layRefusal(position, move);
  }

  /**
   * @param {Position} position
   * @param {Place} plank
   */
  liftRefusal(position, plank) {
    if (haveMet(position)) return { words: tr("The card is already won."), marks: {} };
    if (!position.planks.includes(plank)) return { words: tr("There is no plank there."), marks: { place: plank } };
    if (moverOf(position, plank)) return null;
    if (this.friendMoves) return { words: tr("Neither can walk to that plank yet."), marks: { plank } };
    return { words: tr("The hiker can't walk to that plank yet."), marks: { plank } };
  }

  /**
   * @param {Position} position
   * @param {Carry} move
   */
  layRefusal(position, { plank, place }) {
    const { planks, reach } = position;
    if (place.rock !== undefined) return { words: tr("A plank can't pass over a rock."), marks: { stump: place.rock } };
    if (planks.includes(place)) return { words: tr("There is already a plank there."), marks: { plank: place } };
    const crossed = crossedBy(place, planks, plank);
    if (crossed) return { words: tr("A plank can't cross another plank."), marks: { plank: crossed, place } };
    if (plank.length < place.length) return { words: tr("This plank is too short for that gap."), marks: { place } };
    if (plank.length > place.length) return { words: tr("This plank is too long for that gap."), marks: { place } };
    const mover = moverOf(position, plank) ?? "hiker";
    if (touches(place, reach[mover])) return null;
    if (mover === "friend") return { words: tr("The friend can't walk to that gap yet."), marks: { place } };
    return { words: tr("The hiker can't walk to that gap yet."), marks: { place } };
  }

  /**
   * @param {Position} position
   * @param {CatWalk} move
   */
  walkRefusal({ planks, cat }, move) {
    const marks = { stump: move.stop };
    if (move.cat !== cat) return { words: tr("The cat is not there."), marks: { stump: move.cat } };
    if (move.stop === cat) return { words: tr("The cat is already there."), marks };
    if (!this.hollow.has(move.stop)) return { words: tr("The cat stops only on hollow stumps."), marks };
    if (!this.mayRestOn(move.stop)) {
      return { words: tr("On this card the cat may not rest. It must go home in one walk."), marks };
    }
    if (!walksFrom(cat, planks).has(move.stop)) return { words: tr("No planks lead the cat there yet."), marks };
    return null;
  }

  /** @param {Position} position */
  key({ planks, reach, cat }) {
    const catOrFriend = this.friendMoves ? Math.min(...reach.friend) : (cat ?? 0);
    return String.fromCharCode(Math.min(...reach.hiker), catOrFriend, ...planks.map((plank) => plank.index));
  }

  time() {
    return 0;
  }

  /** @param {Move} move */
  step(move) {
    const { points } = this.board;
    if ("cat" in move) return { piece: "cat", from: points[move.cat], to: points[move.stop] };
    const ends = (/** @type {Place} */ place) => place.ends.map((end) => points[end]).sort(leftFirst);
    return { piece: "plank", from: ends(move.plank), to: ends(move.place) };
  }

  /**
   * @param {any} step
   * @returns {Move}
   */
  move(step) {
    if (step.piece === "cat") return { cat: this.board.hole(step.from), stop: this.board.hole(step.to) };
    return { plank: this.board.place(step.from), place: this.board.place(step.to) };
  }
}

/**
 * The plank that lies across a place. The one that is being carried is not in its own way.
 * @param {Place} place
 * @param {Place[]} planks
 * @param {Place} carried
 */
function crossedBy(place, planks, carried) {
  if (!place.under.length) return undefined;
  return planks.find((other) => other !== carried && other.under.some((hole) => place.under.includes(hole)));
}

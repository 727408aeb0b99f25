// The plank rules, stated again for the page. A test holds them to core/planks/rules.py, move for move.

import { tr } from "../words.js";

/** @typedef {import("../types.js").XY} XY */
/**
 * @typedef {object} Puzzle
 * @property {number} width
 * @property {number} height
 * @property {XY[]} stumps
 * @property {XY[]} [hollow]
 * @property {[XY, XY][]} planks
 * @property {XY} start
 * @property {XY} goal
 * @property {XY} [cat]
 * @property {boolean} [cat_rests]
 */
/** @typedef {number} Hole Counted in reading order. */
/**
 * The gap between two stumps that face each other. There is one object for each, so places compare by identity.
 * @typedef {{ index: number, ends: [Hole, Hole], length: number, crossed: Set<Place> }} Place
 */
/** @typedef {{ planks: Place[], reach: Hole[], cat: Hole | null }} Position */
/** @typedef {{ plank: Place, place: Place }} Carry */
/** @typedef {{ cat: Hole, stop: Hole }} CatWalk */
/** @typedef {Carry | CatWalk} Move */
/** @typedef {{ plank?: Place, place?: Place, stump?: Hole }} Marks */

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
 * @param {Place[]} planks
 * @param {Hole} hiker
 * @param {Hole | null} cat
 * @returns {Position}
 */
function positionOf(planks, hiker, cat) {
  planks.sort((first, second) => first.index - second.index);
  return { planks, reach: [...walksFrom(hiker, planks).keys()], cat };
}

export class PlankRules {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.width = puzzle.width;
    this.height = puzzle.height;
    this.stumps = new Set(puzzle.stumps.map((point) => this.hole(point)));
    this.hollow = new Set((puzzle.hollow ?? []).map((point) => this.hole(point)));
    this.start = this.hole(puzzle.start);
    this.goal = this.hole(puzzle.goal);
    this.island = puzzle.cat ? this.hole(puzzle.cat) : null;
    this.catRests = puzzle.cat_rests ?? true;
    this.places = this.findPlaces();
    const planks = puzzle.planks.map((ends) => this.placeAt(ends));
    this.first = positionOf(planks, this.start, this.island);
  }

  /** @param {XY} point */
  hole([x, y]) {
    return y * this.width + x;
  }

  /**
   * @param {Hole} hole
   * @returns {XY}
   */
  point(hole) {
    return [hole % this.width, Math.floor(hole / this.width)];
  }

  findPlaces() {
    /** @type {Place[]} */
    const places = [];
    /** @type {Map<Hole, Place>} */
    const over = new Map();
    for (const stump of this.stumps) {
      const [x, y] = this.point(stump);
      const rightwards = { stride: 1, room: this.width - 1 - x };
      const downwards = { stride: this.width, room: this.height - 1 - y };
      for (const { stride, room } of [rightwards, downwards]) {
        let length = 1;
        while (length <= room && !this.stumps.has(stump + length * stride)) length += 1;
        if (length > room) continue;
        /** @type {Place} */
        const place = { index: places.length, ends: [stump, stump + length * stride], length, crossed: new Set() };
        places.push(place);
        for (let under = stump + stride; under < place.ends[1]; under += stride) {
          const other = over.get(under);
          if (other) place.crossed.add(other);
          other?.crossed.add(place);
          over.set(under, place);
        }
      }
    }
    return places;
  }

  /** @param {XY[]} ends */
  placeAt(ends) {
    const holes = ends.map((end) => this.hole(end));
    const place = this.places.find((one) => one.ends.every((end) => holes.includes(end)));
    if (!place) throw new Error(`No plank can lie at ${JSON.stringify(ends)}`);
    return place;
  }

  /** @param {Position} position */
  won({ reach, cat }) {
    return cat === null ? reach.includes(this.goal) : cat === this.goal;
  }

  /** @param {Hole} stump */
  mayRestOn(stump) {
    return this.hollow.has(stump) && (this.catRests || stump === this.goal || stump === this.island);
  }

  /** @param {Position} position */
  moves({ planks, reach, cat }) {
    /** @type {Move[]} */
    const moves = [];
    const free = this.places.filter((place) => touches(place, reach) && !planks.includes(place));
    for (const plank of planks) {
      if (!touches(plank, reach)) continue;
      for (const place of free) {
        if (place.length === plank.length && !crossedBy(place, planks, plank)) moves.push({ plank, place });
      }
    }
    if (cat === null) return moves;
    for (const stop of walksFrom(cat, planks).keys()) {
      if (stop !== cat && this.mayRestOn(stop)) moves.push({ cat, stop });
    }
    return moves;
  }

  /**
   * @param {Position} position
   * @param {Move} move
   */
  after({ planks, reach, cat }, move) {
    if ("cat" in move) return { planks, reach, cat: move.stop };
    const laid = planks.map((plank) => (plank === move.plank ? move.place : plank));
    return positionOf(laid, move.place.ends[0], cat);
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
  liftRefusal({ planks, reach }, plank) {
    if (!planks.includes(plank)) return { words: tr("There is no plank there."), marks: { place: plank } };
    if (!touches(plank, reach)) return { words: tr("The hiker can't walk to that plank yet."), marks: { plank } };
    return null;
  }

  /**
   * @param {Position} position
   * @param {Carry} move
   */
  layRefusal({ planks, reach }, { plank, place }) {
    if (planks.includes(place)) return { words: tr("There is already a plank there."), marks: { plank: place } };
    const crossed = crossedBy(place, planks, plank);
    if (crossed) return { words: tr("A plank can't cross another plank."), marks: { plank: crossed, place } };
    if (plank.length < place.length) return { words: tr("This plank is too short for that gap."), marks: { place } };
    if (plank.length > place.length) return { words: tr("This plank is too long for that gap."), marks: { place } };
    if (!touches(place, reach)) return { words: tr("The hiker can't walk to that gap yet."), marks: { place } };
    return null;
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
    return String.fromCharCode(Math.min(...reach), cat ?? 0, ...planks.map((plank) => plank.index));
  }

  time() {
    return 0;
  }

  /** @param {Move} move */
  step(move) {
    if ("cat" in move) return { piece: "cat", from: this.point(move.cat), to: this.point(move.stop) };
    const ends = (/** @type {Place} */ place) => place.ends.map((end) => this.point(end));
    return { piece: "plank", from: ends(move.plank), to: ends(move.place) };
  }

  /**
   * @param {any} step
   * @returns {Move}
   */
  move(step) {
    if (step.piece === "cat") return { cat: this.hole(step.from), stop: this.hole(step.to) };
    return { plank: this.placeAt(step.from), place: this.placeAt(step.to) };
  }
}

/**
 * The plank that lies across a place. The one that is being carried is not in its own way.
 * @param {Place} place
 * @param {Place[]} planks
 * @param {Place} carried
 */
function crossedBy(place, planks, carried) {
  return planks.find((other) => other !== carried && place.crossed.has(other));
}

// A card's board, read from the tables of core/planks/board.py. The page knows no grid: see editor/planks/art/web.py.

/** @typedef {import("../types.js").XY} XY */
/** @typedef {number} Hole An index into the board's tables. */
/**
 * @typedef {object} Look
 * @property {XY[]} points How decks and results write each hole.
 * @property {XY[]} centres Where each hole is drawn.
 * @property {XY[]} labels Each hole's column and row, as they are spoken.
 * @property {XY} extent The furthest right and down that a hole is drawn.
 * @property {Hole[][][]} rays For each hole and kind of line, the later holes on that line, the nearest first.
 * @property {Hole[]} missing The points at which the board has no hole.
 * @property {string | null} bed The name of the drawing that shows through the water.
 * @property {XY[]} wet Spots in the water over which no plank can lie.
 */
/**
 * The gap between two stumps that face each other. There is one object for each, so places compare by identity.
 * No plank can lie in one that has a `rock`.
 * @typedef {{ index: number, ends: [Hole, Hole], length: number, under: Hole[], rock?: Hole }} Place
 */

export class Board {
  /**
   * @param {Look} look
   * @param {XY[]} stumps
   * @param {XY[]} rocks
   */
  constructor({ points, centres, labels, extent, rays, missing, bed, wet }, stumps, rocks) {
    this.axes = rays[0].length;
    this.missing = missing;
    this.bed = bed;
    this.wet = wet;
    this.points = points;
    this.centres = centres;
    this.labels = labels;
    this.extent = extent;
    this.holes = new Map(points.map((point, hole) => [String(point), hole]));
    this.stumps = new Set(stumps.map((point) => this.hole(point)));
    this.rocks = new Set(rocks.map((point) => this.hole(point)));
    /** @type {Place[]} */
    this.places = [];
    for (const stump of this.stumps) {
      for (const ray of rays[stump]) {
        const next = ray.findIndex((hole) => this.stumps.has(hole));
        if (next < 0) continue;
        const under = ray.slice(0, next);
        const rock = under.find((hole) => this.rocks.has(hole));
        this.places.push({ index: this.places.length, ends: [stump, ray[next]], length: next + 1, under, rock });
      }
    }
  }

  /** @param {XY} point */
  hole(point) {
    const hole = this.holes.get(String(point));
    if (hole === undefined) throw new Error(`There is no hole at ${point}`);
    return hole;
  }

  /** @param {XY[]} ends */
  place(ends) {
    const holes = ends.map((end) => this.hole(end));
    const place = this.places.find((one) => one.ends.every((end) => holes.includes(end)));
    if (!place) throw new Error(`No plank can lie at ${JSON.stringify(ends)}`);
    return place;
  }
}

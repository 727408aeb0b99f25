// A card's board, read from the tables of core/planks/board.py. The page knows no grid: see editor/planks/art/web.py.

/** @typedef {import("../types.js").XY} XY */
/** @typedef {number} Hole An index into the board's tables. */
/**
 * @typedef {object} Look
 * @property {XY[]} points How decks and results write each hole.
 * @property {XY[]} centres Where each hole is drawn.
 * @property {XY[]} labels Each hole's column and row, as they are spoken.
 * @property {XY} extent The furthest right and down that a hole is drawn.
 * @property {number[][]} places The card's own: two holes, a length, and the indexes of the places that cross it.
 */
/**
 * The gap between two stumps that face each other. There is one object for each, so places compare by identity.
 * @typedef {{ index: number, ends: [Hole, Hole], length: number, crossing: number[] }} Place
 */

export class Board {
  /** @param {Look} look */
  constructor({ points, centres, labels, extent, places }) {
    this.points = points;
    this.centres = centres;
    this.labels = labels;
    this.extent = extent;
    this.holes = new Map(points.map((point, hole) => [String(point), hole]));
    /** @type {Place[]} */
    this.places = places.map(([one, other, length, ...crossing], index) => ({
      index,
      ends: [one, other],
      length,
      crossing,
    }));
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

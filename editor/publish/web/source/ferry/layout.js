// Where everything goes in a ferry picture. The boat sails up a tall picture, and to the right in a wide one.

/** @typedef {import("../types.js").XY} XY */
/** @typedef {import("./rules.js").Shore} Shore */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

const SHORT_SIDE = 6;
const LONGEST_SIDE = 10.5;
const LARGEST_FIGURE = 1.35;
/** The room that a figure takes with its name, as multiples of its size. */
const FIGURE_WIDTH = 1.12;
const FIGURE_HEIGHT = 1.36;

/**
 * Centres for figures with their names, and the size at which they fit.
 * @param {Box} box
 * @param {number} count
 */
function gridIn(box, count) {
  const sizeWith = (/** @type {number} */ columns) =>
    Math.min(
      LARGEST_FIGURE,
      box.width / columns / FIGURE_WIDTH,
      box.height / Math.ceil(count / columns) / FIGURE_HEIGHT,
    );
  let columns = 1;
  for (let more = 2; more <= count; more += 1) if (sizeWith(more) > sizeWith(columns)) columns = more;
  const [size, rows] = [sizeWith(columns), Math.ceil(count / columns)];
  columns = Math.ceil(count / rows);
  const [across, down] = [Math.min(box.width / columns, 1.4 * size), Math.min(box.height / rows, 1.5 * size)];
  const spots = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    const x = box.x + box.width / 2 + ((index % columns) - (inRow - 1) / 2) * across;
    const y = box.y + box.height / 2 + (row - (rows - 1) / 2) * down - 0.14 * size;
    return /** @type {XY} */ ([x, y]);
  });
  return { spots, size };
}

export class FerryLayout {
  /**
   * @param {import("./rules.js").Puzzle} puzzle
   * @param {number} aspect The picture's width over its height.
   */
  constructor(puzzle, aspect) {
    const count = puzzle.travellers.length;
    this.upright = aspect < 1.1;
    this.width = Math.min(LONGEST_SIDE, SHORT_SIDE * Math.max(1, aspect));
    this.height = Math.min(LONGEST_SIDE, SHORT_SIDE / Math.min(1, aspect));
    /** From the back of the near bank to the back of the far one. */
    this.span = this.upright ? this.height : this.width;
    this.breadth = this.upright ? this.width : this.height;
    const share = puzzle.island || count <= 4 ? 0.27 : 0.33;
    this.bank = this.span * share;
    const river = this.span - 2 * this.bank;
    this.seats = Math.max(1, Math.min(puzzle.capacity, count));
    /** How far along the river the boat sails. The island takes the rest. */
    this.lane = this.breadth * (puzzle.island ? 0.8 : 0.55);
    if (this.upright && !puzzle.island) this.lane = this.breadth / 2;
    this.island = this.box(this.bank + 0.13 * river, 0.74 * river, 0.03 * this.breadth, 0.56 * this.breadth);
    this.shores = {
      near: gridIn(this.box(0.05, this.bank - 0.2, 0.1, this.breadth - 0.2), count),
      far: gridIn(this.box(this.span - this.bank + 0.15, this.bank - 0.2, 0.1, this.breadth - 0.2), count),
      island: gridIn(shrunk(this.island, 0.86), count),
    };
    const room = this.upright ? this.breadth * (puzzle.island ? 0.36 : 0.8) : river * 0.62;
    this.boatWidth = Math.min(room, (this.seats + 0.6) * Math.min(1, 1.1 * this.shores.near.size));
    this.seatWidth = (this.boatWidth * 0.8) / this.seats;
    this.sizeAboard = Math.min(1.15 * this.shores.near.size, 1.3 * this.seatWidth);
    /** Those aboard may shrink, but their names keep their size as far as two seats have room. */
    this.nameAboard = Math.min(this.shores.near.size, 1.8 * this.seatWidth) / this.sizeAboard;
  }

  /**
   * @param {number} out From the back of the near bank.
   * @param {number} along From the left or the top.
   * @returns {XY}
   */
  point(out, along) {
    return this.upright ? [along, this.height - out] : [out, along];
  }

  /**
   * @param {number} out
   * @param {number} depth
   * @param {number} along
   * @param {number} length
   * @returns {Box}
   */
  box(out, depth, along, length) {
    if (this.upright) return { x: along, y: this.height - out - depth, width: length, height: depth };
    return { x: out, y: along, width: depth, height: length };
  }

  /** @param {Shore} shore */
  mooring(shore) {
    // The boat's own point is on its rim, so in a tall picture its hull reaches down and its crew up.
    const [nearGap, farGap] = this.upright ? [0.6, 0.65] : [this.boatWidth / 2 + 0.1, this.boatWidth / 2 + 0.1];
    const out = { near: this.bank + nearGap, island: this.span / 2, far: this.span - this.bank - farGap }[shore];
    return this.point(out, this.lane);
  }

  /**
   * @param {Shore} shore
   * @param {number} index
   */
  ashore(shore, index) {
    const { spots, size } = this.shores[shore];
    return { at: spots[index], size };
  }

  /**
   * @param {Shore} shore
   * @param {number} seat
   */
  aboard(shore, seat) {
    const [x, y] = this.mooring(shore);
    /** @type {XY} */
    const at = [x + (seat - (this.seats - 1) / 2) * this.seatWidth, y - 0.3 * this.sizeAboard];
    return { at, size: this.sizeAboard };
  }
}

/**
 * @param {Box} box
 * @param {number} share
 */
function shrunk({ x, y, width, height }, share) {
  const margin = (1 - share) / 2;
  return { x: x + margin * width, y: y + margin * height, width: width * share, height: height * share };
}

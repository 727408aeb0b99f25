// The best way from a position to the win: the least time, and then the fewest moves.

/**
 * @template Position, Move
 * @typedef {object} Visit
 * @property {Position} position
 * @property {string} key
 * @property {number} time
 * @property {number} moves
 * @property {{ visit: Visit<Position, Move>, move: Move } | null} from
 */

const POSITIONS_BETWEEN_LOOKS = 64;
const MILLISECONDS_BETWEEN_RESTS = 40;

/**
 * Sums of times such as 0.1 and 0.2 must compare equal to 0.3.
 * @param {number} time
 */
export function rounded(time) {
  return Math.round(time * 1e6) / 1e6;
}

/**
 * @param {import("./types.js").Cost} first
 * @param {import("./types.js").Cost} second
 */
function cheaper(first, second) {
  return first.time === second.time ? first.moves < second.moves : first.time < second.time;
}

/**
 * What counts for a player: on a timed card only the time, however many the crossings.
 * @param {import("./types.js").Cost} best
 * @param {import("./types.js").Cost} cost
 */
export function beats(best, cost) {
  return best.time ? best.time < cost.time : best.moves < cost.moves;
}

/**
 * Hands out the cheapest visits first. Costs take few values, so visits wait in one batch for each.
 * @template {import("./types.js").Cost} Item
 */
class Frontier {
  /** @type {Map<string, Item[]>} */
  batches = new Map();

  /** @param {Item} item */
  add(item) {
    const cost = `${item.time} ${item.moves}`;
    const batch = this.batches.get(cost);
    if (batch) batch.push(item);
    else this.batches.set(cost, [item]);
  }

  takeCheapest() {
    const [cost, batch] = [...this.batches].reduce((best, next) => (cheaper(next[1][0], best[1][0]) ? next : best));
    this.batches.delete(cost);
    return batch;
  }
}

/**
 * Rests now and then, so that the page keeps answering.
 * @template Position, Move
 * @param {import("./types.js").Rules<Position, Move, unknown>} rules
 * @param {Position} start
 * @param {number} limit How many positions it may meet.
 * @param {() => boolean} stillWanted
 * @returns {Promise<Move[] | "unsolvable" | "limit" | "unwanted">}
 */
export async function bestWay(rules, start, limit, stillWanted) {
  /** @type {Visit<Position, Move>} */
  const first = { position: start, key: rules.key(start), time: 0, moves: 0, from: null };
  const best = new Map([[first.key, first]]);
  /** @type {Frontier<Visit<Position, Move>>} */
  const frontier = new Frontier();
  frontier.add(first);
  let visited = 0;
  let rested = performance.now();
  while (frontier.batches.size) {
    for (const visit of frontier.takeCheapest()) {
      if (best.get(visit.key) !== visit) continue;
      if (rules.won(visit.position)) return wayTo(visit);
      for (const move of rules.moves(visit.position)) {
        const position = rules.after(visit.position, move);
        const key = rules.key(position);
        const time = rounded(visit.time + rules.time(move));
        const next = { position, key, time, moves: visit.moves + 1, from: { visit, move } };
        const known = best.get(key);
        if (known && !cheaper(next, known)) continue;
        best.set(key, next);
        frontier.add(next);
      }
      if (best.size > limit) return "limit";
      visited += 1;
      if (visited % POSITIONS_BETWEEN_LOOKS === 0 && performance.now() - rested > MILLISECONDS_BETWEEN_RESTS) {
        await new Promise((resume) => setTimeout(resume));
        if (!stillWanted()) return "unwanted";
        rested = performance.now();
      }
    }
  }
  return "unsolvable";
}

/**
 * @template Position, Move
 * @param {Visit<Position, Move>} visit
 */
function wayTo(visit) {
  const moves = [];
  for (let from = visit.from; from; from = from.visit.from) moves.push(from.move);
  return moves.reverse();
}

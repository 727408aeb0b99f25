// A plank card's hint in three steps: the aim, the piece and the move. core/planks/hints.py gives the same.

import { tr } from "../words.js";
import { moverOf } from "./rules.js";

/** @typedef {import("./rules.js").Position} Position */
/** @typedef {import("./rules.js").Move} Move */
/** @typedef {import("../types.js").Remark<import("./rules.js").Marks>} Remark */

/**
 * @param {import("./rules.js").PlankRules} rules
 * @param {Position} position
 * @param {Move[]} path
 * @returns {Remark[]}
 */
export function plankHints(rules, position, path) {
  const [next] = path;
  if ("cat" in next) {
    return [
      { words: tr("The planks are fine as they are, for now."), marks: {} },
      { words: tr("It is the cat's turn."), marks: { stump: next.cat } },
      { words: tr("Send the cat to the marked stump."), marks: { stump: next.stop } },
    ];
  }
  const picking =
    moverOf(position, next.plank) === "friend"
      ? tr("It is the friend's turn. Pick up the marked plank.")
      : tr("Pick up the marked plank.");
  return [
    aim(rules, position, path),
    { words: picking, marks: { plank: next.plank } },
    { words: tr("Lay the marked plank in the marked gap."), marks: { plank: next.plank, place: next.place } },
  ];
}

/**
 * The first thing on the way that is out of reach now: a plank to fetch, a stop for the cat, or the last gap.
 * @param {import("./rules.js").PlankRules} rules
 * @param {Position} position
 * @param {Move[]} path
 * @returns {Remark}
 */
function aim(rules, position, path) {
  const distant = position.planks.filter((plank) => !moverOf(position, plank));
  /** @type {import("./rules.js").Place | undefined} */
  let lastGap;
  for (const move of path) {
    if ("cat" in move) {
      if (move.stop === rules.goal) break;
      return { words: tr("The cat will need to rest on the marked stump."), marks: { stump: move.stop } };
    }
    if (distant.includes(move.plank)) return { words: needed(move.plank, position), marks: { plank: move.plank } };
    lastGap = move.place;
  }
  if (path.filter((move) => "plank" in move).length === 1) {
    return { words: tr("One plank in the right place will do it."), marks: {} };
  }
  return {
    words: tr("The last plank will go in the marked gap. How can you get it there?"),
    marks: { place: lastGap },
  };
}

/**
 * @param {import("./rules.js").Place} plank
 * @param {Position} position
 */
function needed(plank, position) {
  const others = position.planks.filter((other) => other !== plank);
  if (others.every((other) => other.length < plank.length))
    return tr("You will need the long plank. Find a way to it.");
  if (others.every((other) => other.length > plank.length))
    return tr("You will need the short plank. Find a way to it.");
  return tr("You will need the marked plank. Find a way to it.");
}

/**
 * @param {Move[]} moves
 * @returns {Remark}
 */
export function foreseePlanks(moves) {
  const last = moves[moves.length - 1];
  if ("cat" in last) return { words: tr("The cat will walk to the marked stump."), marks: { stump: last.stop } };
  return { words: tr("A plank will go in the marked gap. How can you get it there?"), marks: { place: last.place } };
}

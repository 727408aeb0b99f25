// A plank board in words, for a screen reader.

import { tr } from "../words.js";

/** @typedef {import("./rules.js").PlankRules} PlankRules */
/** @typedef {import("./rules.js").Place} Place */
/** @typedef {import("./rules.js").Hole} Hole */

/**
 * @param {PlankRules} rules
 * @param {Hole} hole
 */
export function holeWords(rules, hole) {
  const [column, row] = rules.board.labels[hole];
  // Translators: a hole of the board, for a screen reader. Row 1 is the near shore.
  return tr("column {column} row {row}", { column, row });
}

/**
 * @param {PlankRules} rules
 * @param {Place} place
 * @param {"plank" | "gap"} what
 */
export function placeWords(rules, place, what) {
  const [first, second] = place.ends.map((end) => holeWords(rules, end));
  const fields = { length: place.length, first, second };
  if (what === "plank") return tr("Plank of length {length}, from {first} to {second}.", fields);
  return tr("Gap of length {length}, from {first} to {second}.", fields);
}

/**
 * @param {PlankRules} rules
 * @param {import("./choreography.js").Standing} standing
 * @param {Hole | null} cat
 */
export function boardWords(rules, standing, cat) {
  const { rocks } = rules.board;
  const holes = (/** @type {Iterable<Hole>} */ some) => [...some].map((hole) => holeWords(rules, hole)).join(", ");
  const fields = { hiker: holes([standing.hiker]), goal: holes([standing.friend]), stumps: holes(rules.stumps) };
  const figures =
    cat === null
      ? tr("The hiker is at {hiker}, and the friend at {goal}. Stumps: {stumps}.", fields)
      : tr("The hiker is at {hiker}, the cat at {cat}, and its home at {goal}. Stumps: {stumps}. Hollow: {hollow}.", {
          ...fields,
          cat: holes([cat]),
          hollow: holes(rules.hollow),
        });
  const spoken = [
    figures,
    rocks.size > 0 && tr("Rocks: {rocks}.", { rocks: holes(rocks) }),
    rules.isHex && tr("A hex board: every second row from the far shore lies half a hole to the right."),
  ];
  return spoken.filter(Boolean).join(" ");
}

/**
 * @param {PlankRules} rules
 * @param {import("./rules.js").Marks} marks
 */
export function markWords(rules, { plank, place, stump }) {
  const spoken = [
    plank && placeWords(rules, plank, "plank"),
    place && placeWords(rules, place, "gap"),
    stump !== undefined && holeWords(rules, stump),
  ];
  return spoken.filter(Boolean).join(" ");
}

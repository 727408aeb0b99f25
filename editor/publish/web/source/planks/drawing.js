// The still parts of a plank board, the marks on it, and its words for a screen reader. Holes are one unit apart.

import { part, put, svg } from "../dom.js";
import { lattice, ornaments, river } from "../scenery.js";
import { tr } from "../words.js";

/** @typedef {import("./rules.js").PlankRules} PlankRules */
/** @typedef {import("./rules.js").Place} Place */
/** @typedef {import("./rules.js").Hole} Hole */

const COLUMNS_OF_SCENERY = 7;

/**
 * Where the middle of a plank is, and its angle.
 * @param {PlankRules} rules
 * @param {Place} place
 */
export function poseOf(rules, place) {
  const [[ax, ay], [bx, by]] = place.ends.map((end) => rules.point(end));
  return { x: (ax + bx) / 2, y: (ay + by) / 2, angle: ax === bx ? 90 : 0 };
}

/**
 * @template {SVGElement} Laid
 * @param {PlankRules} rules
 * @param {Place} place
 * @param {Laid} element
 */
export function laid(rules, place, element) {
  const { x, y, angle } = poseOf(rules, place);
  return put(element, x, y, 1, angle);
}

/**
 * @param {PlankRules} rules
 * @param {number} seed
 */
export function lagoon(rules, seed) {
  const { width, height } = rules;
  const [left, right] = [-0.5 - COLUMNS_OF_SCENERY, width + COLUMNS_OF_SCENERY];
  const wet = lattice([left, 1.5], [right, height - 2.5]);
  const dry = [...lattice([left, -1.3], [right, -0.3]), ...lattice([left, height - 0.6], [right, height + 0.5])];
  const holes = lattice([0, 0], [width - 1, height - 1]).map(([x, y]) => {
    const hole = rules.hole([x, y]);
    if (rules.stumps.has(hole)) return part(rules.hollow.has(hole) ? "hollow-stump" : "stump", x, y);
    return svg("circle", { class: "hole", cx: x, cy: y, r: 0.04 });
  });
  return svg(
    "g",
    { "aria-hidden": "true" },
    river("sand", 0.42, Math.max(0.58, height - 1.42)),
    ornaments(wet, dry, seed, ["tuft", "tuft", "pebbles"]),
    rules.island !== null && part("islet", ...rules.point(rules.island)),
    ...holes,
  );
}

/**
 * An outline round a plank that lies level at the origin.
 * @param {number} length
 * @param {string} style
 */
export function outline(length, style) {
  const half = length / 2 - 0.09;
  const box = { x: -half, y: -0.17, width: 2 * half, height: 0.34, rx: 0.1 };
  return svg("g", { class: `mark ${style}` }, svg("rect", { class: "edge", ...box }), svg("rect", box));
}

/**
 * @param {import("../types.js").XY} at
 * @param {string} style
 */
export function ring([cx, cy], style, r = 0.4) {
  return svg(
    "g",
    { class: `mark ${style}` },
    svg("circle", { class: "edge", cx, cy, r }),
    svg("circle", { cx, cy, r }),
  );
}

/**
 * All that is nearer to a plank than to its neighbours: a wide target for a small finger.
 * @param {number} length
 */
export function target(length) {
  const [tip, side] = [length / 2, 0.42];
  const corner = tip - side;
  const d = `M ${-tip} 0 L ${-corner} ${-side} H ${corner} L ${tip} 0 L ${corner} ${side} H ${-corner} Z`;
  return svg("path", { class: "target", d });
}

/**
 * @param {PlankRules} rules
 * @param {Hole} hole
 */
export function holeWords(rules, hole) {
  const [x, y] = rules.point(hole);
  // Translators: a hole of the board, for a screen reader. Row 1 is the near shore.
  return tr("column {column} row {row}", { column: x + 1, row: rules.height - y });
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
 * @param {Hole} hiker
 * @param {Hole | null} cat
 */
export function boardWords(rules, hiker, cat) {
  const holes = (/** @type {Iterable<Hole>} */ some) => [...some].map((hole) => holeWords(rules, hole)).join(", ");
  const fields = { hiker: holes([hiker]), goal: holes([rules.goal]), stumps: holes(rules.stumps) };
  if (cat === null) return tr("The hiker is at {hiker}, and the friend at {goal}. Stumps: {stumps}.", fields);
  return tr("The hiker is at {hiker}, the cat at {cat}, and its home at {goal}. Stumps: {stumps}. Hollow: {hollow}.", {
    ...fields,
    cat: holes([cat]),
    hollow: holes(rules.hollow),
  });
}

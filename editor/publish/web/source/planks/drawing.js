// The still parts of a plank board, and the marks on it. Holes are one unit apart.

import { part, put, svg } from "../dom.js";
import { lattice, ornaments, river } from "../scenery.js";

/** @typedef {import("./rules.js").PlankRules} PlankRules */
/** @typedef {import("./rules.js").Place} Place */

const COLUMNS_OF_SCENERY = 7;
const DROP_DISTANCE = 0.55;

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
 * @param {import("./rules.js").Marks} marks
 * @param {string} tone
 */
export function drawnMarks(rules, { plank, place, stump }, tone) {
  return [
    plank && laid(rules, plank, outline(plank.length, tone)),
    place && laid(rules, place, outline(place.length, `${tone} dashed`)),
    stump !== undefined && ring(rules.point(stump), tone, 0.48),
  ];
}

/**
 * The place on which a plank is dropped, if any is near enough.
 * @param {PlankRules} rules
 * @param {Place[]} places
 * @param {import("../types.js").XY} at
 * @returns {Place | undefined}
 */
export function nearestPlace(rules, places, [x, y]) {
  const distance = (/** @type {Place} */ place) => {
    const pose = poseOf(rules, place);
    const [along, across] = pose.angle ? [y - pose.y, x - pose.x] : [x - pose.x, y - pose.y];
    return Math.hypot(Math.max(0, Math.abs(along) - place.length / 2 + 0.4), across);
  };
  const near = places.filter((place) => distance(place) < DROP_DISTANCE);
  return near.sort((first, second) => distance(first) - distance(second))[0];
}

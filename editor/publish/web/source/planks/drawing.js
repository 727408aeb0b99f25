// The still parts of a plank board, and the marks on it. Holes are one unit apart.

import { distance, part, put, svg } from "../dom.js";
import { lattice, ornaments, river } from "../scenery.js";

/** @typedef {import("./board.js").Board} Board */
/** @typedef {import("./board.js").Place} Place */

const COLUMNS_OF_SCENERY = 7;
const DROP_DISTANCE = 0.55;

/**
 * Where the middle of a plank is, and its angle.
 * @param {Board} board
 * @param {Place} place
 */
export function poseOf(board, place) {
  const [[ax, ay], [bx, by]] = place.ends.map((end) => board.centres[end]);
  return { x: (ax + bx) / 2, y: (ay + by) / 2, angle: (Math.atan2(by - ay, bx - ax) * 180) / Math.PI };
}

/**
 * @template {SVGElement} Laid
 * @param {Board} board
 * @param {Place} place
 * @param {Laid} element
 */
export function laid(board, place, element) {
  const { x, y, angle } = poseOf(board, place);
  return put(element, x, y, 1, angle);
}

/**
 * @param {import("./rules.js").PlankRules} rules
 * @param {number} seed
 */
export function lagoon(rules, seed) {
  const { centres, extent, rocks, missing, bed, wet } = rules.board;
  const [lastColumn, nearShore] = extent;
  const [left, right] = [-0.5 - COLUMNS_OF_SCENERY, lastColumn + 1 + COLUMNS_OF_SCENERY];
  const dry = [...lattice([left, -1.3], [right, -0.3]), ...lattice([left, nearShore + 0.4], [right, nearShore + 1.5])];
  const holes = centres.map(([x, y], hole) => {
    if (rules.stumps.has(hole)) return part(rules.hollow.has(hole) ? "hollow-stump" : "stump", x, y);
    if (rocks.has(hole)) return part("rock", x, y);
    return !missing.includes(hole) && svg("circle", { class: "hole", cx: x, cy: y, r: 0.04 });
  });
  const water = river("sand", 0.42, Math.max(0.58, nearShore - 0.42));
  if (bed) water.querySelector(".water")?.after(part(bed));
  return svg(
    "g",
    { "aria-hidden": "true" },
    water,
    ornaments(wet, dry, seed, ["tuft", "tuft", "pebbles"]),
    rules.island !== null && part("islet", ...centres[rules.island]),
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
 * @param {Board} board
 * @param {number} length
 */
export function target(board, length) {
  const slope = Math.tan(Math.PI / (2 * board.axes));
  const [tip, side] = [length / 2, Math.min(0.42, slope / 2)];
  const corner = tip - side / slope;
  const d = `M ${-tip} 0 L ${-corner} ${-side} H ${corner} L ${tip} 0 L ${corner} ${side} H ${-corner} Z`;
  return svg("path", { class: "target", d });
}

/**
 * @param {Board} board
 * @param {import("./rules.js").Marks} marks
 * @param {string} tone
 */
export function drawnMarks(board, { plank, place, stump }, tone) {
  return [
    plank && laid(board, plank, outline(plank.length, tone)),
    place && laid(board, place, outline(place.length, `${tone} dashed`)),
    stump !== undefined && ring(board.centres[stump], tone, 0.48),
  ];
}

/**
 * The place on which a plank is dropped, if any is near enough. Its very ends don't count: other places share them.
 * @param {Board} board
 * @param {Place[]} places
 * @param {import("../types.js").XY} at
 */
export function nearestPlace(board, places, [x, y]) {
  return nearest(places, (place) => {
    const pose = poseOf(board, place);
    const level = new DOMMatrix().rotate(-pose.angle).transformPoint({ x: x - pose.x, y: y - pose.y });
    return Math.hypot(Math.max(0, Math.abs(level.x) - place.length / 2 + 0.4), level.y);
  });
}

/**
 * @param {import("./rules.js").PlankRules} rules
 * @param {import("../types.js").XY} at
 */
export function nearestStump({ board, stumps }, at) {
  return nearest([...stumps], (stump) => distance(board.centres[stump], at));
}

/**
 * @template Thing
 * @param {Thing[]} things
 * @param {(thing: Thing) => number} distanceTo
 * @returns {Thing | undefined}
 */
function nearest(things, distanceTo) {
  const near = things.filter((thing) => distanceTo(thing) < DROP_DISTANCE);
  return near.sort((first, second) => distanceTo(first) - distanceTo(second))[0];
}

// The river that every scene stands in, and what lives in it.

import { moving, part, put, svg } from "./dom.js";

/** How far the scenery reaches beyond a scene, so that it fills any window. */
const BEYOND = 60;
/** The width of the drawing of a shore, which repeats by mirroring. */
const SHORE_WIDTH = 16;
const MOST_ORNAMENTS = 70;

/**
 * Numbers from 0 to 1 that are the same for the same seed.
 * @param {number} seed
 */
export function dice(seed) {
  let state = (seed * 7919 + 104729) % 2147483647;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/**
 * Water from y = `top` to `bottom`, and land on both sides of it.
 * @param {"sand" | "grass"} land
 * @param {number} top
 * @param {number} bottom
 */
export function river(land, top, bottom) {
  const shore = () => {
    const ground = svg("rect", { class: land, x: -BEYOND, y: -BEYOND, width: 2 * BEYOND, height: BEYOND - 0.4 });
    const stretches = [-3, -2, -1, 0, 1, 2, 3].map((index) => {
      const transform = `translate(${index * SHORE_WIDTH} 0) scale(${index % 2 ? -1 : 1} 1)`;
      return svg("use", { href: `#shore-${land}`, transform });
    });
    return svg("g", {}, ...stretches, ground);
  };
  const water = svg("rect", { class: "water", x: -BEYOND, y: top - 1, width: 2 * BEYOND, height: bottom - top + 2 });
  return svg("g", { "aria-hidden": "true" }, water, put(shore(), 0, top), put(shore(), 3, bottom, 1, 180));
}

/**
 * Ripples, lilies and fish on some of the wet spots, and plants on some of the dry ones.
 * @param {import("./types.js").XY[]} wet
 * @param {import("./types.js").XY[]} dry
 * @param {number} seed
 * @param {string[]} plants
 */
export function ornaments(wet, dry, seed, plants) {
  const roll = dice(seed);
  const thinning = Math.max(1, wet.length / (2 * MOST_ORNAMENTS));
  const afloat = wet.map(([x, y]) => {
    const draw = roll() * thinning;
    const beat = `beat-${Math.floor(roll() * 3)}`;
    if (draw < 0.05) return part("lily-flower", x, y, 1.3, roll() * 360);
    if (draw < 0.09) return part("lily", x, y, 1.2, roll() * 360);
    if (draw < 0.15) return put(moving(`swimming ${beat}`, part("fish")), x, y);
    if (draw < 0.28) return part("ripple", x, y);
    return draw < 0.4 && put(moving(`rippling ${beat}`, part("ripple")), x, y);
  });
  const growing = dry.map(
    ([x, y]) => roll() < 0.3 && part(plants[Math.floor(roll() * plants.length)], x + 0.3 * roll(), y + 0.1 * roll()),
  );
  return svg("g", { "aria-hidden": "true" }, ...afloat, ...growing);
}

/**
 * Points one unit apart, from the first corner up to the second.
 * @param {import("./types.js").XY} first
 * @param {import("./types.js").XY} last
 */
export function lattice([left, top], [right, bottom]) {
  /** @type {import("./types.js").XY[]} */
  const points = [];
  for (let y = top; y <= bottom; y += 1) {
    for (let x = left; x <= right; x += 1) points.push([x, y]);
  }
  return points;
}

/**
 * Hearts that rise from a happy figure.
 * @param {import("./types.js").XY} at
 */
export function hearts([x, y], size = 1) {
  const rising = [-0.3, 0, 0.3].map((aside, index) =>
    put(moving(`rising beat-${index}`, part("heart", 0, 0, 0.012)), aside, -0.12 * (index % 2)),
  );
  return put(svg("g", { class: "hearts decoration", "aria-hidden": "true" }, ...rising), x, y, size);
}

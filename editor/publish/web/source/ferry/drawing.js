// The banks, the boat or bridge, and the travellers of a ferry card.

import { moving, part, put, svg } from "../dom.js";
import { dice, lattice, ornaments, river } from "../scenery.js";
import { numberText, timeText, tr } from "../words.js";

/** @typedef {import("./layout.js").FerryLayout} FerryLayout */
/** @typedef {import("./rules.js").FerryRules} FerryRules */
/**
 * @typedef {object} Look
 * @property {string[]} figures The drawing of each traveller.
 * @property {string[]} names
 * @property {import("../words.js").Noun[]} nouns
 * @property {import("./rules.js").RuleTable[]} rules
 * @property {string[]} sentences All that the card says.
 * @property {string} story
 */

const BEYOND = 8;
const ISLAND_SIZE = 3;
const LONGEST_NAME = 16;
const LETTERS_BEFORE_A_CUT = 6;
/** About how wide a letter is, as a share of its height. */
const LETTER_WIDTH = 0.58;

/**
 * @param {FerryLayout} layout
 * @param {FerryRules} rules
 * @param {number} seed
 */
export function landscape(layout, rules, seed) {
  const { span, bank, breadth, island } = layout;
  const water = river("grass", bank, span - bank);
  if (!layout.upright) put(water, 0, 0, 1, -90);
  const roll = dice(seed);
  const scattered = (/** @type {number} */ first, /** @type {number} */ last) =>
    lattice([first, -BEYOND], [last, breadth + BEYOND]).map(([out, along]) =>
      layout.point(out + 0.3 * roll(), along + 0.6 * roll()),
    );
  const wet = scattered(bank + 0.6, span - bank - 0.8);
  const dry = [...scattered(-2, bank - 0.8), ...scattered(span - bank + 0.6, span + 2)];
  const land = `translate(${island.x + island.width / 2} ${island.y + island.height / 2}) scale(${island.width / ISLAND_SIZE} ${island.height / ISLAND_SIZE})`;
  return svg(
    "g",
    { "aria-hidden": "true" },
    water,
    ornaments(wet, dry, seed, ["tuft", "tuft", "daisy"]),
    rules.puzzle.island && svg("use", { href: "#island", transform: land }),
    rules.timed && night(wet.filter(() => roll() < 0.3)),
    rules.timed && bridge(layout),
  );
}

/** @param {import("../types.js").XY[]} reflections Where stars show in the water. */
function night(reflections) {
  const stars = reflections.map(([x, y], index) =>
    put(moving(`rippling beat-${index % 3}`, part("star", 0, 0, 0.008)), x, y),
  );
  return svg(
    "g",
    { class: "starlight" },
    svg("rect", { class: "night", x: -60, y: -60, width: 120, height: 120 }),
    ...stars,
  );
}

/** @param {FerryLayout} layout */
function bridge(layout) {
  const { span, bank, lane, upright } = layout;
  const wide = upright ? layout.boatWidth : 1.1;
  const [first, length] = [bank - 0.3, span - 2 * bank + 0.6];
  const count = Math.round(length / 0.3);
  const boards = Array.from({ length: count }, (_, index) => {
    const box = layout.box(first + (index * length) / count, (0.88 * length) / count, lane - wide / 2, wide);
    return svg("rect", { class: "board", rx: 0.04, ...box });
  });
  const rails = [lane - wide / 2, lane + wide / 2].map((along) =>
    svg("rect", { class: "rail", rx: 0.05, ...layout.box(first - 0.1, length + 0.2, along - 0.05, 0.1) }),
  );
  return svg("g", {}, ...boards, ...rails);
}

/**
 * What the travellers gather at: the boat, or at night the torch.
 * @param {FerryLayout} layout
 * @param {boolean} timed
 */
export function vessel({ boatWidth, seats }, timed) {
  if (!timed) return moving("bobbing", part(`boat-${seats}`, 0, 0, boatWidth / (seats + 0.6)));
  const glow = svg("circle", { class: "glow flickering", r: 0.75 * boatWidth });
  return svg("g", {}, glow, part("torch", 0.46 * boatWidth, -0.25, 0.8));
}

/**
 * One line of text that is squeezed rather than let out of its room.
 * @param {string} words
 * @param {number} size
 * @param {number} room
 */
function label(words, size, room) {
  const natural = [...words].length * LETTER_WIDTH * size;
  const squeezed = natural > room && { textLength: (100 * room) / size, lengthAdjust: "spacingAndGlyphs" };
  // Set large and scaled down, because browsers round or refuse very small fonts.
  return put(svg("text", { "font-size": 100, y: 35, "text-anchor": "middle", ...squeezed }, words), 0, 0, size / 100);
}

/**
 * A long name loses some of its middle, but never so that it looks like another.
 * @param {string[]} names
 * @param {number} index
 */
function shortName(names, index) {
  const letters = [...names[index]];
  if (letters.length <= LONGEST_NAME) return names[index];
  const others = names.filter((_, other) => other !== index);
  const start = letters.slice(0, LETTERS_BEFORE_A_CUT).join("");
  const room = LONGEST_NAME - LETTERS_BEFORE_A_CUT - 1;
  for (let end = letters.length; end >= LETTERS_BEFORE_A_CUT + room; end -= 1) {
    const rest = letters.slice(end - room, end).join("");
    const alike = others.some((other) => other.startsWith(start) && other.includes(rest));
    if (!alike) return `${start}…${rest}${end < letters.length ? "…" : ""}`;
  }
  return names[index];
}

/** @param {number} weight */
function weightTag(weight) {
  return svg(
    "g",
    { class: "weight" },
    part("weight"),
    put(svg("g", {}, label(numberText(weight), 0.17, 0.26)), 0.37, 0.335),
  );
}

/** @param {number} time */
function clock(time) {
  const words = numberText(time);
  const room = Math.min(0.5, 0.04 + 0.14 * words.length);
  const left = -(room + 0.3) / 2;
  return svg(
    "g",
    { class: "clock" },
    svg("rect", { x: left, y: -0.16, width: room + 0.32, height: 0.32, rx: 0.16 }),
    svg("circle", { cx: left + 0.16, r: 0.095 }),
    svg("path", { d: `M ${left + 0.16} -0.055 V 0 l 0.045 0.02` }),
    put(svg("g", {}, label(words, 0.24, room)), left + 0.27 + room / 2, 0),
  );
}

/** @param {import("./rules.js").Shore} starts */
function arrow(starts) {
  return moving(
    `bound from-${starts}`,
    svg("circle", { r: 0.15 }),
    svg("path", { d: "M -0.08 0 H 0.08 M 0.01 -0.07 L 0.08 0 0.01 0.07" }),
  );
}

/**
 * A traveller one unit high, with all that the rules need to know about them.
 * @param {FerryRules} rules
 * @param {Look} look
 * @param {number} index
 */
export function figure(rules, look, index) {
  const { rows, weight = 0, time = 1, starts } = rules.travellers[index];
  const someCannot = rules.travellers.some((traveller) => !traveller.rows);
  const emblem = rules.timed ? someCannot && part("torch", -0.4, 0, 0.55) : part("oar");
  const plate = svg("rect", { x: -0.54, y: -0.14, width: 1.08, height: 0.28, rx: 0.12 });
  return [
    moving("figure", rows && emblem, part(look.figures[index])),
    rules.puzzle.load_limit !== undefined && weightTag(weight),
    rules.timed && put(clock(time), rules.puzzle.load_limit === undefined ? 0.26 : -0.2, 0.36),
    rules.first.far !== 0 && put(arrow(starts ?? "near"), 0.42, -0.36),
    svg("g", { class: "name" }, put(svg("g", {}, plate, label(shortName(look.names, index), 0.2, 1)), 0, 0.66)),
  ];
}

/**
 * @param {FerryRules} rules
 * @param {number} index
 * @param {import("./rules.js").Shore | "aboard"} spot
 */
export function travellerWords(rules, index, spot) {
  const { weight = 0, time = 1, starts } = rules.travellers[index];
  const name = rules.wording.names[index];
  const where = {
    near: tr("{name}, on the near bank.", { name }),
    far: tr("{name}, on the far bank.", { name }),
    island: tr("{name}, on the island.", { name }),
    aboard: tr("{name}, ready to go.", { name }),
  };
  const facts = [
    where[spot],
    rules.puzzle.load_limit !== undefined && tr("Weight: {weight}.", { weight }),
    rules.timed && timeText(time),
    starts === "far" && tr("Wants to reach the near bank."),
  ];
  return facts.filter(Boolean).join(" ");
}

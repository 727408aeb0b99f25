// The plank family, as the rest of the page sees it.

import { moving, part, put } from "../dom.js";
import { hearts } from "../scenery.js";
import { tr, trCount } from "../words.js";
import { outline } from "./drawing.js";
import { foreseePlanks, plankHints } from "./hints.js";
import { PlankRules } from "./rules.js";
import { PlankScene } from "./scene.js";

/** @typedef {import("./rules.js").Puzzle} Puzzle */
/** @typedef {import("./rules.js").Position} Position */
/** @typedef {import("./rules.js").Move} Move */

/** @type {import("../types.js").Family<Puzzle, import("./board.js").Look, Position, Move, import("./rules.js").Marks>} */
export const PLANKS = {
  rules: (card) => new PlankRules(card.puzzle, card.look),
  hints: (game, path) => plankHints(/** @type {PlankRules} */ (game.rules), game.position, path),
  foresee: (game, moves) => foreseePlanks(moves),
  scene: (card, host) => new PlankScene(/** @type {PlankRules} */ (host.game.rules), host, card.number),
  lesson: ({ puzzle }, hiker, friend) => {
    const { name, title, steps } = puzzle.cat ? rescueLesson(puzzle) : crossingLesson(puzzle, hiker, friend);
    // A card that adds a rule teaches its lesson again.
    const added = [puzzle.grid === "hex" && "hex", puzzle.rocks?.length && "rocks"];
    return { name: [name, ...added].filter(Boolean).join("+"), title, steps: [...plankSteps(puzzle, hiker), ...steps] };
  },
  count: ({ moves }) => trCount("{count} move", "{count} moves", moves),
  cheer: ({ puzzle }) => {
    if (puzzle.friend_moves) return tr("Together at last!");
    return puzzle.cat ? tr("The cat is home!") : tr("You made it across!");
  },
};

/** @param {string[]} names The drawings at the left, in the middle and at the right of a lesson's picture. */
function stumps(...names) {
  return names.map((name, index) => part(name, index - 1, 0.2));
}

function bridge() {
  return [part("stump", -1, 0.2), part("stump", 1, 0.2), part("plank-2", 0, 0.2)];
}

/**
 * What crossings and rescues have in common.
 * @param {Puzzle} puzzle
 * @param {string} hiker
 */
function plankSteps(puzzle, hiker) {
  const steps = [
    {
      words: tr("Walk along planks as far as you like. No jumping, and no swimming!"),
      picture: [...bridge(), moving("strolling", part(hiker, -1, -0.02, 0.8))],
    },
    {
      words: tr("Move one plank at a time. Pick one that you can walk to, then an empty gap that you can walk to."),
      picture: [
        ...stumps("stump", "stump", "stump"),
        put(outline(1, "free"), 0.5, 0.2),
        put(moving("swinging", part("plank-1", -0.5, 0)), 0, 0.2),
        part(hiker, 0, -0.02, 0.8),
      ],
    },
    puzzle.grid === "hex" ? fittingOnHex() : fittingOnSquares(),
  ];
  if (puzzle.rocks?.length) {
    steps.push({
      words: tr("A plank can't pass over a rock."),
      picture: [
        part("stump", -1, 0.2),
        part("stump", 1, 0.2),
        put(outline(2, "refusal dashed"), 0, 0.2),
        part("rock", 0, 0.15, 1.2),
      ],
    });
  }
  return steps;
}

function fittingOnSquares() {
  return {
    words: tr("It must fit exactly between two stumps in one row or column, and pass over no stump or plank."),
    picture: [...bridge(), put(outline(2, "free"), 0, 0.2), part("plank-2", 0, 0.2)],
  };
}

function fittingOnHex() {
  const [top, middle, bottom] = [-0.41, 0.025, 0.46];
  return {
    words: tr("It must fit exactly between two stumps in one row or diagonal, and pass over no stump or plank."),
    picture: [
      ...[-0.5, 0.5].map((x) => part("stump", x, top)),
      ...[0, 1].map((x) => part("stump", x, bottom)),
      put(outline(1, "free"), 0.25, middle, 1, -60),
      put(outline(1, "free"), 0.5, bottom),
      part("plank-1", -0.25, middle, 1, 60),
    ],
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {string} hiker
 * @param {string} friend
 * @returns {import("../types.js").Lesson}
 */
function crossingLesson(puzzle, hiker, friend) {
  if (!puzzle.friend_moves) {
    const picture = [
      ...bridge(),
      part(hiker, 0.55, -0.02, 0.8),
      part(friend, 1.05, -0.02, 0.8),
      hearts([0.8, -0.2], 0.7),
    ];
    return {
      name: "crossing",
      title: tr("Cross the river"),
      steps: [{ words: tr("Build a way to your friend."), picture }],
    };
  }
  const both = {
    words: tr(
      "Your friend moves planks too, by the same rules. Move either, in any order, until you can walk to each other.",
    ),
    picture: [
      ...stumps("stump", "stump", "stump"),
      part("plank-1", -0.5, 0.2),
      put(outline(1, "free"), 0.5, 0.2),
      part(hiker, -1, -0.02, 0.8),
      part(friend, 1, -0.02, 0.8),
      part("plank-1", 0.85, -0.42, 1, -6),
    ],
  };
  return { name: "meeting", title: tr("Meet your friend"), steps: [both] };
}

/**
 * @param {Puzzle} puzzle
 * @returns {import("../types.js").Lesson}
 */
function rescueLesson({ cat_rests: catRests = true }) {
  const sending = {
    words: tr(
      "The cat moves only when you send it. Pick a hollow stump, one with a dark ring, and it walks there along the planks.",
    ),
    picture: [
      ...stumps("hollow-stump", "stump", "hollow-stump"),
      part("plank-1", -0.5, 0.2),
      part("plank-1", 0.5, 0.2),
      moving("strolling", part("cat", -1, 0.05, 0.65)),
    ],
  };
  const home = {
    words: catRests
      ? tr("Send it to the stump by the little house. On the way, it may rest on hollow stumps while you move planks.")
      : tr("Send it to the stump by the little house, in one walk. On this card it may not rest on the way."),
    picture: [
      part("hollow-stump", 0, 0.2),
      part("house", 0.6, 0.15, 0.7),
      part("cat", 0, 0.05, 0.65),
      hearts([0, -0.15], 0.7),
    ],
  };
  const name = catRests ? "rescue" : "rescue-in-one-walk";
  return { name, title: tr("Bring the cat home"), steps: [sending, home] };
}

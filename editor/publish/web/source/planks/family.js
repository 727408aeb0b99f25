// The plank family, as the rest of the page sees it.

import { moving, part, put } from "../dom.js";
import { hearts } from "../scenery.js";
import { tr, trCount } from "../words.js";
import { outline } from "./drawing.js";
import { plankHints } from "./hints.js";
import { PlankRules } from "./rules.js";
import { PlankScene } from "./scene.js";

/** @typedef {import("./rules.js").Puzzle} Puzzle */
/** @typedef {import("./rules.js").Position} Position */
/** @typedef {import("./rules.js").Move} Move */

/** @type {import("../types.js").Family<Puzzle, import("./board.js").Look, Position, Move, import("./rules.js").Marks>} */
export const PLANKS = {
  rules: (card) => new PlankRules(card.puzzle, card.look),
  hints: (game, path) => plankHints(/** @type {PlankRules} */ (game.rules), game.position, path),
  scene: (card, host) => new PlankScene(/** @type {PlankRules} */ (host.game.rules), host, card.number),
  lesson: (card, hiker, friend) =>
    card.puzzle.cat ? rescueLesson(hiker, card.puzzle.cat_rests ?? true) : crossingLesson(hiker, friend),
  count: ({ moves }) => trCount("{count} move", "{count} moves", moves),
  cheer: (card) => (card.puzzle.cat ? tr("The cat is home!") : tr("You made it across!")),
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
 * @param {string} hiker
 */
function plankSteps(hiker) {
  return [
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
    {
      words: tr("It must fit exactly between two stumps in one row or column, and pass over no stump or plank."),
      picture: [...bridge(), put(outline(2, "free"), 0, 0.2), part("plank-2", 0, 0.2)],
    },
  ];
}

/**
 * @param {string} hiker
 * @param {string} friend
 * @returns {import("../types.js").Lesson}
 */
function crossingLesson(hiker, friend) {
  const meeting = {
    words: tr("Build a way to your friend."),
    picture: [...bridge(), part(hiker, 0.55, -0.02, 0.8), part(friend, 1.05, -0.02, 0.8), hearts([0.8, -0.2], 0.7)],
  };
  return { name: "crossing", title: tr("Cross the river"), steps: [...plankSteps(hiker), meeting] };
}

/**
 * @param {string} hiker
 * @param {boolean} catRests
 * @returns {import("../types.js").Lesson}
 */
function rescueLesson(hiker, catRests) {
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
  return { name, title: tr("Bring the cat home"), steps: [...plankSteps(hiker), sending, home] };
}

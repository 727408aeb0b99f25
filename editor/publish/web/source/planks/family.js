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
  scene: (card, table) => new PlankScene(/** @type {PlankRules} */ (table.game.rules), table, card.number),
  lesson: (card, hiker, friend) => (card.puzzle.cat ? rescueLesson(hiker) : crossingLesson(hiker, friend)),
  count: ({ moves }) => trCount("{count} move", "{count} moves", moves),
  cheer: (card) => (card.puzzle.cat ? tr("The cat is home!") : tr("You made it across!")),
};

/** @param {string[]} names The drawings at the left, in the middle and at the right of a lesson's picture. */
function stumps(...names) {
  return names.map((name, index) => part(name, index - 1, 0.2));
}

/** @param {string} hiker */
function carrying(hiker) {
  return [
    ...stumps("stump", "stump", "stump"),
    put(outline(1, "free"), 0.5, 0.2),
    put(moving("swinging", part("plank-1", -0.5, 0)), 0, 0.2),
    part(hiker, 0, -0.02, 0.8),
  ];
}

/**
 * @param {string} hiker
 * @param {string} friend
 * @returns {import("../types.js").Lesson}
 */
function crossingLesson(hiker, friend) {
  const bridge = () => [part("stump", -1, 0.2), part("stump", 1, 0.2), part("plank-2", 0, 0.2)];
  return {
    name: "crossing",
    title: tr("Cross the river"),
    steps: [
      {
        words: tr("You walk along planks. No jumping, and no swimming!"),
        picture: [...bridge(), moving("strolling", part(hiker, -1, -0.02, 0.8))],
      },
      { words: tr("Pick a plank that you can reach, then a gap where it fits exactly."), picture: carrying(hiker) },
      {
        words: tr("Build a way to your friend."),
        picture: [...bridge(), part(hiker, 0.55, -0.02, 0.8), part(friend, 1.05, -0.02, 0.8), hearts([0.8, -0.2], 0.7)],
      },
    ],
  };
}

/**
 * @param {string} hiker
 * @returns {import("../types.js").Lesson}
 */
function rescueLesson(hiker) {
  const planks = () => [part("plank-1", -0.5, 0.2), part("plank-1", 0.5, 0.2)];
  return {
    name: "rescue",
    title: tr("Bring the cat home"),
    steps: [
      { words: tr("Pick a plank that you can reach, then a gap where it fits exactly."), picture: carrying(hiker) },
      {
        words: tr("The cat walks along planks by itself. It stops only on hollow stumps."),
        picture: [
          ...stumps("hollow-stump", "stump", "hollow-stump"),
          ...planks(),
          moving("strolling", part("cat", -1, 0.05, 0.65)),
        ],
      },
      {
        words: tr("When the way is ready, pick the stump by the little house."),
        picture: [
          part("hollow-stump", 0, 0.2),
          part("house", 0.6, 0.15, 0.7),
          part("cat", 0, 0.05, 0.65),
          hearts([0, -0.15], 0.7),
        ],
      },
    ],
  };
}

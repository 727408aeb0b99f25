// The ferry family, as the rest of the page sees it.

import { moving, part } from "../dom.js";
import { hearts } from "../scenery.js";
import { timeText, tr, trCount } from "../words.js";
import { ferryHints, foreseeFerry } from "./hints.js";
import { FerryRules, isTimed } from "./rules.js";
import { FerryScene } from "./scene.js";

/** @typedef {import("./rules.js").Puzzle} Puzzle */
/** @typedef {import("./drawing.js").Look} Look */
/** @typedef {import("./rules.js").Position} Position */
/** @typedef {import("./rules.js").Move} Move */

/** @type {import("../types.js").Family<Puzzle, Look, Position, Move, import("./rules.js").Marks>} */
export const FERRY = {
  rules: (card) => new FerryRules(card.puzzle, card.look),
  hints: (game, path) => ferryHints(/** @type {FerryRules} */ (game.rules), game.position, path),
  foresee: (game, moves) => foreseeFerry(/** @type {FerryRules} */ (game.rules), game.position, moves),
  scene: (card, host) => new FerryScene(/** @type {FerryRules} */ (host.game.rules), card.look, host, card.number),
  lesson: (card) => lesson(new FerryRules(card.puzzle, card.look), card.look),
  count: ({ moves, time }, card) =>
    isTimed(card.puzzle) ? timeText(time) : trCount("{count} crossing", "{count} crossings", moves),
  cheer: () => tr("Everyone is across!"),
};

/**
 * A card with a torch, an island or travellers on both banks gets a lesson of its own.
 * @param {FerryRules} rules
 * @param {Look} look
 * @returns {import("../types.js").Lesson}
 */
function lesson(rules, { figures }) {
  const { timed, puzzle } = rules;
  const rower = figures[rules.travellers.findIndex((traveller) => traveller.rows)] ?? figures[0];
  const company = () =>
    figures.slice(0, 3).map((name, index, shown) => part(name, 0.8 * (index - (shown.length - 1) / 2), 0.05, 0.85));
  const sailing = [part("oar", -0.8, -0.05, 0.7), part(rower, -0.8, -0.05, 0.7), part("boat-1", -0.8, 0.15, 0.7)];
  const lit = [part(rower, -0.9, 0.05, 0.85), part("torch", -0.5, 0, 0.7)];
  const swapping = rules.first.far !== 0;
  const steps = [
    {
      words: swapping
        ? tr("Everyone wants to reach the other bank. Follow the arrows.")
        : tr("Bring everyone to the far bank."),
      picture: [...company(), hearts([0, -0.2], 0.7)],
      ashore: true,
    },
    {
      words: timed
        ? tr(
            "Pick who crosses, from the bank where the torch is. It goes with them. The slowest sets the pace, so save all the time you can.",
          )
        : tr(
            "Pick who gets into the boat, from the bank where it is. Each takes one seat, and at least one must have an oar.",
          ),
      picture: [moving("strolling", ...(timed ? lit : sailing))],
      ashore: timed,
    },
    {
      words: rules.rules.length
        ? tr(
            "Read the card's rules: they say who may be together. After each trip everyone steps onto the bank, and counts there.",
          )
        : tr("Read the card's rules: they say how many may go at once."),
      picture: [moving(rules.rules.length ? "quarrelling" : "", ...company())],
      ashore: true,
    },
  ];
  if (puzzle.island) {
    const words =
      puzzle.island === "stop"
        ? tr("The island counts as a bank. Every trip must begin or end there.")
        : tr("The island counts as a bank. You may stop there, or go straight past.");
    steps.push({ words, picture: [part("island", 0, 0.05, 0.4), part(rower, 0, 0, 0.7)], ashore: false });
  }
  const name = ["ferry", timed && "torch", puzzle.island && `island-${puzzle.island}`, swapping && "swap"]
    .filter(Boolean)
    .join("-");
  return { name, title: timed ? tr("Cross the bridge by night") : tr("Ferry everyone across"), steps };
}

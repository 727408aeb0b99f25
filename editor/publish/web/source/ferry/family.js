// The ferry family, as the rest of the page sees it.

import { moving, part } from "../dom.js";
import { hearts } from "../scenery.js";
import { timeText, tr, trCount } from "../words.js";
import { ferryHints } from "./hints.js";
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
  scene: (card, table) => new FerryScene(/** @type {FerryRules} */ (table.game.rules), card.look, table, card.number),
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
        ? tr("Pick who takes the torch. The slowest sets the pace, so save all the time you can.")
        : tr("Pick who gets into the boat. One of them must have an oar."),
      picture: [moving("strolling", ...(timed ? lit : sailing))],
      ashore: timed,
    },
    {
      words: tr("Read the card's rules: they say who may be left together."),
      picture: [moving("quarrelling", ...company())],
      ashore: true,
    },
  ].slice(0, rules.rules.length ? 3 : 2);
  if (puzzle.island) {
    const words =
      puzzle.island === "stop"
        ? tr("Every trip begins or ends at the island.")
        : tr("Travellers may wait on the island.");
    steps.push({ words, picture: [part("island", 0, 0.05, 0.4), part(rower, 0, 0, 0.7)], ashore: false });
  }
  const name = ["ferry", timed && "torch", puzzle.island && "island", swapping && "swap"].filter(Boolean).join("-");
  return { name, title: timed ? tr("Cross the bridge by night") : tr("Ferry everyone across"), steps };
}

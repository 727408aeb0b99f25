// A long card's hints lead to its crux, and to positions on the way. core/analysis/landmarks.py gives the same.

import { tr, trCount } from "./words.js";

const LONG_FROM = 8;
const STAGE = 5;
const NEAREST_AIM = 2;

/**
 * The family's steps of a hint. On a long way the first of them aims at the next landmark.
 * @template Puzzle, Look, Position, Move, Marks
 * @param {import("./types.js").Family<Puzzle, Look, Position, Move, Marks>} family
 * @param {import("./game.js").Game<Position, Move, Marks>} game
 * @param {Move[]} path
 * @param {number} leftAtCrux 0 if the card has no crux to lead to.
 * @returns {import("./types.js").Remark<Marks>[]}
 */
export function hintsOnTheWay(family, game, path, leftAtCrux) {
  const [aim, ...laterSteps] = family.hints(game, path);
  let ahead = leftAtCrux ? path.length - leftAtCrux + 1 : 0;
  let words = tr("Your next move is the hardest.");
  if (ahead === 1) return [{ ...aim, words: `${words} ${aim.words}` }, ...laterSteps];
  if (ahead >= NEAREST_AIM && ahead < NEAREST_AIM + STAGE) {
    words = trCount("Look {count} move ahead, to the hardest.", "Look {count} moves ahead, to the hardest.", ahead);
  } else if (path.length >= LONG_FROM) {
    ahead = NEAREST_AIM + ((path.length - NEAREST_AIM) % STAGE);
    words = trCount("Look {count} move ahead.", "Look {count} moves ahead.", ahead);
  } else return [aim, ...laterSteps];
  const landmark = family.foresee(game, path.slice(0, ahead));
  return [{ ...landmark, words: `${words} ${landmark.words}` }, ...laterSteps];
}

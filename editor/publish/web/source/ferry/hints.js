// A ferry card's hint in three steps: the aim, the traveller and the trip. core/ferry/hints.py gives the same.

import { tr } from "../words.js";

/** @typedef {import("./rules.js").FerryRules} FerryRules */
/** @typedef {import("./rules.js").Move} Move */
/** @typedef {import("../types.js").Remark<import("./rules.js").Marks>} Remark */

/**
 * @param {FerryRules} rules
 * @param {import("./rules.js").Position} position
 * @param {Move[]} path
 * @returns {Remark[]}
 */
export function ferryHints(rules, position, path) {
  const [next] = path;
  const telling = firstOf(next.aboard & ~rules.rowers || next.aboard);
  return [
    aim(rules, position, path),
    { words: tr("{name:The} goes on the next trip.", { name: rules.names(telling) }), marks: { company: telling } },
    { words: send(rules.names(next.aboard), next.to), marks: { company: next.aboard } },
  ];
}

/** @param {import("./rules.js").Company} company */
function firstOf(company) {
  return company & -company;
}

/**
 * @param {import("../words.js").Noun} names
 * @param {import("./rules.js").Shore} shore
 */
function send(names, shore) {
  if (shore === "near") return tr("Send {names:the} to the near bank.", { names });
  if (shore === "far") return tr("Send {names:the} to the far bank.", { names });
  return tr("Send {names:the} to the island.", { names });
}

/**
 * The idea that a player most often lacks: slow ones go together, or a passenger goes back. Else who arrives first.
 * @param {FerryRules} rules
 * @param {import("./rules.js").Position} position
 * @param {Move[]} path
 * @returns {Remark}
 */
function aim(rules, position, path) {
  if (path.length === 1) return { words: tr("One more trip will do it."), marks: { company: 0 } };
  const slowest = path.reduce((slow, move) => (rules.time(move) > rules.time(slow) ? move : slow));
  if (rules.timed && slowest.aboard !== firstOf(slowest.aboard)) {
    const words = tr("To save time, let {names:the} cross together.", { names: rules.names(slowest.aboard) });
    return { words, marks: { company: slowest.aboard } };
  }
  for (const move of path) {
    const company = firstOf(move.aboard & rules.arrived(position) & ~rules.rowers);
    if (company) {
      const words = tr("{name:The} will have to go back once more. Going back can help!", {
        name: rules.names(company),
      });
      return { words, marks: { company } };
    }
    position = rules.after(position, move);
  }
  const staying = path.map(({ aboard }, index) =>
    path.slice(index + 1).reduce((rest, later) => rest & ~later.aboard, aboard),
  );
  const company = staying.find(Boolean) ?? 0;
  return { words: tr("First, get {names:the} across to stay.", { names: rules.names(company) }), marks: { company } };
}

/**
 * @param {FerryRules} rules
 * @param {import("./rules.js").Position} position
 * @param {Move[]} moves
 * @returns {Remark}
 */
export function foreseeFerry(rules, position, moves) {
  const company = moves.reduce((before, move) => rules.after(before, move), position).far;
  if (!company) return { words: tr("The far bank is empty."), marks: { company } };
  return { words: tr("On the far bank: {names:the}.", { names: rules.names(company) }), marks: { company } };
}

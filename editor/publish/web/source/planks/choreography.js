// How the hiker and the cat act out a move.

import { distance } from "../dom.js";
import { addFrame } from "../film.js";
import { poseOf } from "./drawing.js";
import { walksFrom } from "./rules.js";

/** @typedef {import("./rules.js").Hole} Hole */
/** @typedef {import("./rules.js").Place} Place */

const SECONDS_A_HOLE = 0.15;
const SECONDS_TO_LIFT = 0.22;
const OVERHEAD = 0.6;

/**
 * The stumps after `from` on a shortest walk, or null if there is none.
 * @param {Hole} from
 * @param {Hole} to
 * @param {Place[]} planks
 */
export function walk(from, to, planks) {
  const nextTowards = walksFrom(to, planks);
  if (!nextTowards.has(from)) return null;
  const way = [];
  for (let here = from; here !== to; way.push(here)) here = nextTowards.get(here) ?? to;
  return way;
}

/** The frames of a move. `hiker` ends as the stump on which the hiker then stands. */
export class Choreography {
  /**
   * @param {import("./rules.js").PlankRules} rules
   * @param {Hole} hiker
   * @param {Hole | null} cat
   */
  constructor(rules, hiker, cat) {
    this.rules = rules;
    this.centres = rules.board.centres;
    this.hiker = hiker;
    const [hikerX, hikerY] = this.centres[hiker];
    const [catX, catY] = this.centres[cat ?? 0];
    /** @type {import("../film.js").Frame[]} */
    this.frames = [{ seconds: 0, values: { hikerX, hikerY, catX, catY, plankX: 0, plankY: 0, plankAngle: 0 } }];
  }

  /**
   * @param {Hole} from
   * @param {Hole} to
   */
  seconds(from, to) {
    return SECONDS_A_HOLE * distance(this.centres[from], this.centres[to]);
  }

  /** @param {Hole[]} way */
  walk(way, carrying = false) {
    for (const stump of way) {
      const [hikerX, hikerY] = this.centres[stump];
      const load = carrying && { plankX: hikerX, plankY: hikerY - OVERHEAD };
      addFrame(this.frames, this.seconds(this.hiker, stump), { hikerX, hikerY, ...load });
      this.hiker = stump;
    }
  }

  /**
   * @param {import("./rules.js").Position} before
   * @param {import("./rules.js").Move} move
   */
  act(before, move) {
    if ("cat" in move) this.walkCat(before.planks, move);
    else this.carry(before.planks, move);
    return this;
  }

  /**
   * @param {Place[]} planks
   * @param {import("./rules.js").CatWalk} move
   */
  walkCat(planks, { cat, stop }) {
    let last = cat;
    for (const stump of walk(cat, stop, planks) ?? []) {
      const [catX, catY] = this.centres[stump];
      addFrame(this.frames, 1.5 * this.seconds(last, stump), { catX, catY });
      last = stump;
    }
  }

  /**
   * The plank stays where it is until the hiker has come to lift it: the way there may lead over it.
   * @param {Place[]} planks
   * @param {import("./rules.js").Carry} move
   */
  carry(planks, { plank, place }) {
    const others = planks.filter((other) => other !== plank);
    const routes = plank.ends.flatMap((lift) =>
      place.ends.flatMap((lay) => {
        const [there, onward] = [walk(this.hiker, lift, planks), walk(lift, lay, others)];
        return there && onward ? [{ there, onward, steps: there.length + onward.length }] : [];
      }),
    );
    const [{ there, onward }] = routes.sort((first, second) => first.steps - second.steps);
    const [source, destination] = [poseOf(this.rules.board, plank), poseOf(this.rules.board, place)];
    Object.assign(this.frames[0].values, { plankX: source.x, plankY: source.y, plankAngle: source.angle });
    this.walk(there);
    const [x, y] = this.centres[this.hiker];
    addFrame(this.frames, SECONDS_TO_LIFT, { plankX: x, plankY: y - OVERHEAD, plankAngle: -6 });
    this.walk(onward, true);
    addFrame(this.frames, SECONDS_TO_LIFT, {
      plankX: destination.x,
      plankY: destination.y,
      plankAngle: destination.angle,
    });
    if (this.rules.island === null) this.walk(walk(this.hiker, this.rules.goal, [...others, place]) ?? []);
  }
}

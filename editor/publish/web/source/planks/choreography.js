// How the hiker, the friend and the cat act out a move.

import { distance } from "../dom.js";
import { addFrame } from "../film.js";
import { poseOf } from "./drawing.js";
import { moverOf, walksFrom } from "./rules.js";

/** @typedef {import("./rules.js").Hole} Hole */
/** @typedef {import("./rules.js").Place} Place */
/** @typedef {import("./rules.js").Mover} Mover */
/** @typedef {Record<Mover, Hole>} Standing In a rescue, the friend's stump is the cat's home. */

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

/** The frames of a move. `standing` ends as where the two then stand. */
export class Choreography {
  /**
   * @param {import("./rules.js").PlankRules} rules
   * @param {Standing} standing
   * @param {Hole | null} cat
   */
  constructor(rules, standing, cat) {
    this.rules = rules;
    this.centres = rules.board.centres;
    this.standing = { ...standing };
    const [hikerX, hikerY] = this.centres[standing.hiker];
    const [friendX, friendY] = this.centres[standing.friend];
    const [catX, catY] = this.centres[cat ?? 0];
    const values = { hikerX, hikerY, friendX, friendY, catX, catY, plankX: 0, plankY: 0, plankAngle: 0 };
    /** @type {import("../film.js").Frame[]} */
    this.frames = [{ seconds: 0, values }];
    /** @type {Mover | "cat"} */
    this.walker = "hiker";
  }

  /**
   * @param {Hole} from
   * @param {Hole} to
   */
  seconds(from, to) {
    return SECONDS_A_HOLE * distance(this.centres[from], this.centres[to]);
  }

  /**
   * @param {Mover} walker
   * @param {Hole[]} way
   */
  walk(walker, way, carrying = false) {
    this.walker = walker;
    for (const stump of way) {
      const [x, y] = this.centres[stump];
      const figure = { [`${walker}X`]: x, [`${walker}Y`]: y };
      const load = carrying && { plankX: x, plankY: y - OVERHEAD };
      addFrame(this.frames, this.seconds(this.standing[walker], stump), { ...figure, ...load });
      this.standing[walker] = stump;
    }
  }

  /**
   * @param {import("./rules.js").Position} before
   * @param {import("./rules.js").Move} move
   */
  act(before, move) {
    if ("cat" in move) this.walkCat(before.planks, move);
    else this.carry(moverOf(before, move.plank) ?? "hiker", before.planks, move);
    return this;
  }

  /**
   * @param {Place[]} planks
   * @param {import("./rules.js").CatWalk} move
   */
  walkCat(planks, { cat, stop }) {
    this.walker = "cat";
    let last = cat;
    for (const stump of walk(cat, stop, planks) ?? []) {
      const [catX, catY] = this.centres[stump];
      addFrame(this.frames, 1.5 * this.seconds(last, stump), { catX, catY });
      last = stump;
    }
  }

  /**
   * The plank stays where it is until someone has come to lift it: the way there may lead over it.
   * @param {Mover} mover
   * @param {Place[]} planks
   * @param {import("./rules.js").Carry} move
   */
  carry(mover, planks, { plank, place }) {
    const others = planks.filter((other) => other !== plank);
    const routes = plank.ends.flatMap((lift) =>
      place.ends.flatMap((lay) => {
        const [there, onward] = [walk(this.standing[mover], lift, planks), walk(lift, lay, others)];
        return there && onward ? [{ there, onward, steps: there.length + onward.length }] : [];
      }),
    );
    const [{ there, onward }] = routes.sort((first, second) => first.steps - second.steps);
    const [source, destination] = [poseOf(this.rules.board, plank), poseOf(this.rules.board, place)];
    Object.assign(this.frames[0].values, { plankX: source.x, plankY: source.y, plankAngle: source.angle });
    this.walk(mover, there);
    const [x, y] = this.centres[this.standing[mover]];
    addFrame(this.frames, SECONDS_TO_LIFT, { plankX: x, plankY: y - OVERHEAD, plankAngle: -6 });
    this.walk(mover, onward, true);
    addFrame(this.frames, SECONDS_TO_LIFT, {
      plankX: destination.x,
      plankY: destination.y,
      plankAngle: destination.angle,
    });
    const other = this.standing[mover === "hiker" ? "friend" : "hiker"];
    if (this.rules.island === null) this.walk(mover, walk(this.standing[mover], other, [...others, place]) ?? []);
  }
}

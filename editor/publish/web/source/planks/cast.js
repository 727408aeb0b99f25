// The hiker, the friend, the cat and its house.

import { distance, moving, part, put, svg } from "../dom.js";
import { hearts } from "../scenery.js";

/** @typedef {import("../types.js").XY} XY */

/** @type {XY} */
export const HOUSE_BESIDE_HOME = [0.38, 0.3];
const PERSON = 0.8;
const CAT = 0.68;
const STEP_ASIDE = 0.25;

export class Cast {
  /**
   * @param {import("./rules.js").PlankRules} rules
   * @param {string} hiker
   * @param {string} friend
   */
  constructor(rules, hiker, friend) {
    this.rescue = rules.island !== null;
    this.goal = rules.board.centres[rules.goal];
    /**
     * Where the cat or the friend is, and so where the card is won.
     * @type {XY}
     */
    this.meeting = this.goal;
    this.hiker = moving("figure", part(hiker, 0, 0, PERSON));
    this.other = this.rescue
      ? moving("figure waiting", part("cat", 0, 0, CAT))
      : moving(rules.friendMoves ? "figure" : "figure waiting", part(friend, 0, 0, PERSON));
    const house = this.rescue && put(svg("g", {}, part("house", ...HOUSE_BESIDE_HOME, 0.56)), ...this.goal);
    this.element = svg("g", { class: "decoration", "aria-hidden": "true" }, house, this.other, this.hiker);
  }

  /**
   * Figures that share a stump step aside for each other.
   * @param {Record<string, number>} values
   */
  draw({ hikerX, hikerY, friendX, friendY, catX, catY }) {
    this.meeting = this.rescue ? [catX, catY] : [friendX, friendY];
    const [x, y] = this.meeting;
    const aside = Math.max(0, STEP_ASIDE - distance([hikerX, hikerY], [x, y]) / 2);
    put(this.hiker, hikerX - aside, hikerY - 0.16);
    put(this.other, x + aside, y - (this.rescue ? 0.14 : 0.16));
  }

  /** @param {"hiker" | "friend" | "cat" | null} who */
  setWalking(who) {
    this.hiker.classList.toggle("walking", who === "hiker");
    this.other.classList.toggle("walking", who === "cat" || who === "friend");
  }

  celebrate() {
    this.element.classList.add("rejoicing");
    this.element.append(hearts([this.meeting[0], this.meeting[1] - 0.6]));
  }
}

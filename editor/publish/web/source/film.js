// Moving pictures between positions. The rules have already moved on; this only catches the eye up.

import { wantsStillness } from "./dom.js";

/** @typedef {{ seconds: number, values: Record<string, number> }} Frame Its seconds lead up to it. */

const LONGEST_SECONDS = 2.4;

/**
 * Adds a frame that differs from the last one by `changes`.
 * @param {Frame[]} frames
 * @param {number} seconds
 * @param {Record<string, number>} changes
 */
export function addFrame(frames, seconds, changes) {
  frames.push({ seconds, values: { ...frames[frames.length - 1].values, ...changes } });
}

/**
 * @param {Frame[]} frames
 * @param {number} elapsed
 */
function valuesAt(frames, elapsed) {
  let before = frames[0].values;
  for (const { seconds, values } of frames.slice(1)) {
    if (elapsed < seconds) {
      const share = elapsed / seconds;
      const eased = (share + share * share * (3 - 2 * share)) / 2;
      const from = before;
      return Object.fromEntries(
        Object.entries(values).map(([name, to]) => [name, from[name] + (to - from[name]) * eased]),
      );
    }
    elapsed -= seconds;
    before = values;
  }
  return before;
}

export class Film {
  /** @type {(() => void) | null} */
  ending = null;
  request = 0;

  /**
   * @param {Frame[]} frames
   * @param {(values: Record<string, number>) => void} draw
   * @param {() => void} [done]
   */
  play(frames, draw, done) {
    this.finish();
    const total = frames.reduce((sum, frame) => sum + frame.seconds, 0);
    const haste = Math.max(1, total / LONGEST_SECONDS);
    const began = performance.now();
    this.ending = () => {
      draw(frames[frames.length - 1].values);
      done?.();
    };
    const tick = () => {
      const elapsed = (haste * (performance.now() - began)) / 1000;
      if (elapsed >= total || wantsStillness()) {
        this.finish();
        return;
      }
      draw(valuesAt(frames, elapsed));
      this.request = requestAnimationFrame(tick);
    };
    tick();
  }

  /** Skips to the end: a quick player never waits for a picture. */
  finish() {
    const ending = this.ending;
    cancelAnimationFrame(this.request);
    this.ending = null;
    ending?.();
  }
}

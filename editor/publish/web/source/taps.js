// A child's finger slides, and taps twice. The browser would drop the first kind of tap, and obey the second twice.

import { distance } from "./dom.js";

/** A press that moves no further than this is a tap, and not a drag. */
export const PIXELS_OF_A_SLIDE = 24;
/** A press that moves less than this gets its click from the browser. */
const PIXELS_OF_A_STILL_TAP = 4;
const MILLISECONDS_OF_A_DOUBLE_TAP = 500;
const CONTROLS = "button, [data-piece]";

/** @typedef {{ target: Element, at: import("./types.js").XY, time: number }} Press */

/** Listens on the whole page, but acts only on the board and on the buttons of a card or a dialog. */
export function forgiveTaps() {
  /** @type {Press | null} */
  let press = null;
  /** @type {Press | null} */
  let lastTap = null;
  /** Whether the browser's own click for this press must be dropped. */
  let handled = false;

  addEventListener("pointerdown", (event) => {
    const pressed = pressOf(event);
    const ours = pressed.target.closest(".stage, .play button, dialog button");
    press = ours && event.isPrimary && event.button === 0 ? pressed : null;
    handled = false;
  });

  addEventListener("pointerup", (event) => {
    if (!press?.target.isConnected || !event.isPrimary) return; // a piece that is dragged has been drawn again
    const release = pressOf(event);
    const slid = distance(press.at, release.at);
    if (slid > PIXELS_OF_A_SLIDE && !isOver(press.target.closest(CONTROLS), release)) return;
    if (lastTap && isSecondTap(lastTap, press)) {
      handled = true;
      return;
    }
    lastTap = press;
    handled = slid >= PIXELS_OF_A_STILL_TAP || press.target !== event.target;
    if (handled) press.target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  });

  /** @param {MouseEvent} event */
  function dropHandledClick(event) {
    const byPointer = event.detail > 0;
    if (!handled || !byPointer) return;
    handled = false;
    event.stopPropagation();
    event.preventDefault();
  }
  addEventListener("click", dropHandledClick, { capture: true });
}

/**
 * @param {PointerEvent} event
 * @returns {Press}
 */
function pressOf(event) {
  return { target: touched(event), at: [event.clientX, event.clientY], time: event.timeStamp };
}

/**
 * Chrome gives a finger's tap to a piece by its upright box, which for a slanting plank covers its neighbours.
 * So a piece that is right under the finger comes first.
 * @param {PointerEvent} event
 */
export function touched({ target, clientX, clientY }) {
  const exact = document.elementFromPoint(clientX, clientY);
  return exact?.closest("[data-piece]") ? exact : /** @type {Element} */ (target);
}

/**
 * @param {Element | null} control
 * @param {Press} release
 */
function isOver(control, release) {
  return control?.contains(document.elementFromPoint(...release.at));
}

/**
 * Two quick taps on one spot are meant on a button such as Undo, and to lay a plank and pick it up again.
 * @param {Press} first
 * @param {Press} second
 */
function isSecondTap(first, second) {
  const quick = second.time - first.time < MILLISECONDS_OF_A_DOUBLE_TAP;
  if (!quick || distance(first.at, second.at) > PIXELS_OF_A_SLIDE) return false;
  if (second.target.closest(".repeatable")) return first.target.closest(".repeatable") === null;
  const [before, now] = [first, second].map(({ target }) =>
    target.closest("g[data-piece]")?.getAttribute("data-piece"),
  );
  const twoPieces = before && now && before !== now;
  return !twoPieces;
}

// Dragging a piece across a picture, by finger or by mouse. A press that hardly moves is left to be a tap.

import { distance } from "../dom.js";
import { PIXELS_OF_A_SLIDE, touched } from "../taps.js";

/** @typedef {import("../types.js").XY} XY */
/** @typedef {{ move: (at: XY) => void, drop: (at: XY | null) => void }} Drag A drop at null was interrupted. */

/**
 * @param {SVGSVGElement} picture
 * @param {(piece: string) => Drag | null} begin Given the name of the piece.
 */
export function allowDragging(picture, begin) {
  /** @type {{ piece: string, pixel: XY } | null} */
  let pressed = null;
  /** @type {Drag | null} */
  let drag = null;

  /**
   * @param {PointerEvent} event
   * @returns {XY}
   */
  function pointOf(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(picture.getScreenCTM()?.inverse());
    return [x, y];
  }

  /** @param {XY | null} at */
  function end(at) {
    const ended = drag;
    pressed = drag = null;
    ended?.drop(at);
  }

  picture.addEventListener("pointerdown", (event) => {
    const piece = touched(event).closest("[data-piece]")?.getAttribute("data-piece");
    if (event.isPrimary)
      pressed = piece && event.button === 0 ? { piece, pixel: [event.clientX, event.clientY] } : null;
  });
  picture.addEventListener("pointermove", (event) => {
    if (!event.isPrimary || !event.buttons) return;
    if (pressed && distance(pressed.pixel, [event.clientX, event.clientY]) > PIXELS_OF_A_SLIDE) {
      // The piece itself is drawn again during the drag, so the picture takes over the pointer.
      picture.setPointerCapture(event.pointerId);
      drag = begin(pressed.piece);
      pressed = null;
    }
    drag?.move(pointOf(event));
  });
  picture.addEventListener("pointerup", (event) => event.isPrimary && end(pointOf(event)));
  picture.addEventListener("pointercancel", (event) => event.isPrimary && end(null));
}

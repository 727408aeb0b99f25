// Dragging a piece across a picture, by finger or by mouse. A press that hardly moves is left to be a click.

/** @typedef {import("../types.js").XY} XY */
/** @typedef {{ move: (at: XY) => void, drop: (at: XY | null) => void }} Drag A drop at null was interrupted. */

const DISTANCE_OF_A_DRAG = 0.3;

/**
 * @param {SVGSVGElement} picture
 * @param {(piece: string) => Drag | null} begin Given the name of the piece.
 */
export function allowDragging(picture, begin) {
  /** @type {{ piece: string, at: XY } | null} */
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
    const piece = /** @type {Element} */ (event.target).closest("[data-piece]")?.getAttribute("data-piece");
    if (event.isPrimary) pressed = piece && event.button === 0 ? { piece, at: pointOf(event) } : null;
  });
  picture.addEventListener("pointermove", (event) => {
    if (!event.isPrimary || !event.buttons) return;
    const at = pointOf(event);
    if (pressed && Math.hypot(at[0] - pressed.at[0], at[1] - pressed.at[1]) > DISTANCE_OF_A_DRAG) {
      // The piece itself is drawn again during the drag, so the picture takes over the pointer.
      picture.setPointerCapture(event.pointerId);
      drag = begin(pressed.piece);
      pressed = null;
    }
    drag?.move(at);
  });
  picture.addEventListener("pointerup", (event) => event.isPrimary && end(pointOf(event)));
  picture.addEventListener("pointercancel", (event) => event.isPrimary && end(null));
}

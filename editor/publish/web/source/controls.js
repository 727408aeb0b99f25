// Buttons, on the page and in a picture, and moving between them by keys.

import { html, picture, svg } from "./dom.js";

/** @type {Record<string, import("./types.js").XY>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {string} name */
export function icon(name) {
  return picture("0 0 24 24", "icon", svg("use", { href: `#icon-${name}` }));
}

/**
 * @param {string} words
 * @param {Element | null} drawing
 * @param {() => void} click
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function button(words, drawing, click, attributes = {}) {
  return html("button", { type: "button", click, ...attributes }, drawing, html("span", {}, words));
}

/**
 * A button that shows only its icon.
 * @param {string} words
 * @param {string} name
 * @param {() => void} click
 */
export function roundButton(words, name, click) {
  return html("button", { type: "button", class: "round", "aria-label": words, title: words, click }, icon(name));
}

/**
 * Greys a button without taking it from the keyboard, which would lose the player's place.
 * @param {Element} control
 * @param {boolean} usable
 */
export function setUsable(control, usable) {
  control.setAttribute("aria-disabled", String(!usable));
}

/**
 * A thing in a picture that a finger, a mouse, the keyboard and a screen reader can all press.
 * @param {string} name Tells it from the others, also after the picture is drawn again.
 * @param {string} words
 * @param {() => void} press
 * @param {import("./dom.js").Child[]} children
 */
export function piece(name, words, press, ...children) {
  /** @param {KeyboardEvent} event */
  const keydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) press();
  };
  const attributes = { role: "button", tabindex: 0, "aria-label": words, "data-piece": name, click: press, keydown };
  return svg("g", attributes, ...children);
}

/**
 * Draws pieces afresh, and gives the keyboard back to the first of `wanted` that is there, or to the piece that had it.
 * @param {Element} scene
 * @param {() => void} draw
 * @param {string[]} [wanted]
 */
export function keepingFocus(scene, draw, wanted = []) {
  const focused = scene.contains(document.activeElement) ? document.activeElement : null;
  draw();
  if (!focused) return;
  const all = pieces(scene);
  const names = [...wanted, focused.getAttribute("data-piece")];
  const [next = all[0]] = names.flatMap((name) => all.filter((one) => one.dataset.piece === name));
  next?.focus({ preventScroll: true });
}

/** @param {Element} scene */
function pieces(scene) {
  return /** @type {SVGElement[]} */ ([...scene.querySelectorAll("[data-piece]")]);
}

/**
 * An arrow key goes to the nearest piece in its direction.
 * @param {Element} scene
 * @param {KeyboardEvent} event
 */
export function followArrow(scene, event) {
  if (!(event.key in ARROWS)) return;
  event.preventDefault();
  const [right, down] = ARROWS[event.key];
  const all = pieces(scene);
  const current = all.find((one) => one === document.activeElement);
  if (!current) {
    all[0]?.focus();
    return;
  }
  const [fromX, fromY] = middle(current);
  const ahead = all.flatMap((one) => {
    const [x, y] = middle(one);
    const along = (x - fromX) * right + (y - fromY) * down;
    const aside = Math.abs((x - fromX) * down + (y - fromY) * right);
    return along > 1 ? [{ one, distance: along + 2 * aside }] : [];
  });
  ahead.sort((first, second) => first.distance - second.distance)[0]?.one.focus();
}

/** @param {Element} element */
function middle(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * Shows a dialog, and removes it when it closes.
 * @param {string} style
 * @param {string} title
 * @param {(close: () => void) => import("./dom.js").Child[]} contents
 */
export function openDialog(style, title, contents) {
  const dialog = html("dialog", { class: style, "aria-label": title, close: () => dialog.remove() });
  const children = contents(() => dialog.close());
  dialog.append(html("div", { class: "sheet" }, html("h2", {}, title), ...children));
  document.body.append(dialog);
  dialog.showModal();
  dialog.scrollTop = 0; // it has scrolled to the button that has the keyboard
  return dialog;
}

// Making elements. Text only ever becomes a text node, so nothing that a designer or a player typed is markup.

/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => void)>} Attributes */
/** @typedef {Node | string | null | false | undefined} Child */

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes A function listens for the event of that name.
 * @param {Child[]} children
 */
function furnished(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return furnished(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return furnished(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {SVGElement} Placed
 * @param {Placed} element
 * @param {number} x
 * @param {number} y
 */
export function put(element, x, y, scale = 1, angle = 0) {
  element.setAttribute("transform", `translate(${x} ${y}) rotate(${angle}) scale(${scale})`);
  return element;
}

/**
 * @param {import("./types.js").XY} one
 * @param {import("./types.js").XY} other
 */
export function distance(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/**
 * One of the drawings that Python put in the page.
 * @param {string} name
 */
export function part(name, x = 0, y = 0, scale = 1, angle = 0) {
  return put(svg("use", { href: `#${name}` }), x, y, scale, angle);
}

/**
 * A group that the style sheet may move about, without losing its place.
 * @param {string} motion
 * @param {Child[]} children
 */
export function moving(motion, ...children) {
  return svg("g", {}, svg("g", { class: motion }, ...children));
}

/**
 * A small decorative picture.
 * @param {string} viewBox
 * @param {string} style
 * @param {Child[]} children
 */
export function picture(viewBox, style, ...children) {
  return svg("svg", { viewBox, class: style, "aria-hidden": "true" }, ...children);
}

/**
 * Words that only a screen reader gives.
 * @param {string} words
 */
export function unseen(words) {
  return html("span", { class: "unseen" }, words);
}

export function wantsStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {HTMLElementTagNameMap & Record<`${string}-${string}`, HTMLElement>} Elements */

/**
 * Sets attributes; `false`, `null` and `undefined` remove one.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value === false || value == null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
  return element;
}

/**
 * Replaces an element's children. Strings become text, never markup.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child !== false && child != null));
  return element;
}

/**
 * @template {keyof Elements} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = /** @type {Elements[Tag]} */ (document.createElement(tag));
  return fill(set(element, attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(set(element, attributes), ...children);
}

/**
 * A button that acts once on a double click.
 * @param {Child} label
 * @param {() => unknown} action
 * @param {Attributes} attributes
 */
export function button(label, action, attributes = {}) {
  const element = el("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", (event) => event.detail < 2 && action());
  return element;
}

/**
 * One of the pictures in a game's sprite or in `icons.svg`, such as `piece-white` or `icon-first`.
 * @param {string} name
 */
export function picture(name) {
  const piece = name.startsWith("piece-");
  return svg(
    "svg",
    {
      class: piece ? "swatch" : "icon",
      viewBox: piece ? "-46 -44 92 92" : "0 0 24 24",
      "aria-hidden": "true",
    },
    svg("use", { href: `#${name}` }),
  );
}

/**
 * The element that a page is known to hold.
 * @template {Element} E
 * @param {string} selector
 * @param {{ new (): E } | (Function & { prototype: E })} type
 * @param {ParentNode} root
 * @returns {E}
 */
export function find(selector, type, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return /** @type {E} */ (element);
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

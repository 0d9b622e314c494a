// Small tools for drawing. Strings become text nodes, and never markup.

/** @typedef {Node | string | false | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [_kind] for the type checker
 */
export function $(selector, _kind) {
  return /** @type {T} */ (document.querySelector(selector));
}

/**
 * Make an element.
 * @param {string} tag with any classes, as in `b.mark`
 * @param {Attributes} attributes those that are false or undefined are left out
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  if (classes.some(Boolean)) element.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(key, String(value));
  }
  element.append(...children.flatMap((child) => child || []));
  return element;
}

/** @param {string} name of a symbol in icons.html */
export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `#icon-${name}`);
  svg.append(use);
  return svg;
}

/**
 * A button for an action that `on` has named.
 * @param {Child | Child[]} label
 * @param {string} action
 * @param {string | number} value
 * @param {Attributes} attributes
 */
export function button(label, action, value = "", attributes = {}) {
  const all = { type: "button", "data-do": action, "data-with": value, ...attributes };
  return el("button", all, ...[label].flat());
}

/**
 * Give an element these children. What is there is reused, so that it keeps its focus.
 * An element with `data-own` keeps the children that a module has given it.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const wanted = [...el("div", {}, ...children).childNodes];
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
  for (const [index, fresh] of wanted.entries()) {
    const old = parent.childNodes[index];
    if (!old) parent.append(fresh);
    else if (old.isEqualNode(fresh)) continue;
    else if (old instanceof Element && fresh instanceof Element && isReusable(old, fresh)) {
      for (const name of old.getAttributeNames()) {
        if (!fresh.hasAttribute(name)) old.removeAttribute(name);
      }
      for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
      if (!fresh.hasAttribute("data-own")) fill(old, ...fresh.childNodes);
    } else old.replaceWith(fresh);
  }
}

/**
 * Whether `old` may be reused for `fresh`. A control is never turned into one that does
 * something else, since a finger or the focus may be on it.
 * @param {Element} old
 * @param {Element} fresh
 */
function isReusable(old, fresh) {
  const isSame = (/** @type {string} */ name) =>
    old.getAttribute(name) === fresh.getAttribute(name);
  return old.tagName === fresh.tagName && ["data-do", "data-with", "data-own"].every(isSame);
}

/** @type {(() => void)[]} */
const views = [];
let isRedrawDue = false;

/** @param {() => void} view draws a part of the page from the model, whenever that has changed */
export function onRedraw(view) {
  views.push(view);
}

/** Run every view, once for all the changes that are being made now. */
export function redraw() {
  if (isRedrawDue) return;
  isRedrawDue = true;
  queueMicrotask(() => {
    isRedrawDue = false;
    for (const view of views) view();
  });
}

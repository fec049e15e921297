// @ts-check

/**
 * Finds an element that is known to be there.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 */
export function find(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/** @param {string} key @returns {HTMLElement | null} */
export const figureOf = (key) => document.querySelector(`figure[data-key="${CSS.escape(key)}"]`);

/** Says whether panels stand beside the pictures, as the style sheets have it, and so can start open. */
export const isWide = () => matchMedia("(min-width: 800px)").matches;

/** Says whether a key is free to be a shortcut: it is not being typed into a field, nor meant for the browser. @param {KeyboardEvent} event */
export function isShortcut(event) {
  const typing = event.target instanceof Element && event.target.matches("input:not([type=checkbox], [type=radio], [type=range]), textarea, select");
  return !typing && !event.ctrlKey && !event.metaKey && !event.altKey;
}

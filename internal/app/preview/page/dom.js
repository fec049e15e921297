// A game's text only ever reaches the page as text nodes and properties, never as markup.

export const byId = (id) => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

// Keeps the children that are still wanted, so that scroll position and focus survive an update.
export function reconcile(parent, items, keyOf, create, update) {
  const spare = new Map([...parent.children].map((child) => [child.dataset.key, child]));
  const wanted = items.map((item) => {
    const key = keyOf(item);
    const child = spare.get(key) ?? create(item);
    spare.delete(key);
    if (child.dataset.key !== key) child.dataset.key = key;
    update?.(child, item);
    return child;
  });
  spare.forEach((child) => child.remove());
  let next = parent.firstElementChild;
  for (const child of wanted) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

export const plural = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

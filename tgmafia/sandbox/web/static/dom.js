// Building elements. Strings become text nodes, so nothing that a chat holds is ever read as markup.

const SVG = "http://www.w3.org/2000/svg";
const AVATAR_COLOURS = 7;
const drawnFrom = new WeakMap();

export const byId = (id) => document.getElementById(id);

/** `h("button.round", { onclick }, "text")`. Attributes and children that are false or missing are left out. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.classList.add(...classes);
  element.append(...children.flat().filter(Boolean));
  return element;
}

export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.classList.add("icon");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `/static/icons.svg#${name}`);
  return svg;
}

export const colourOf = (id) => Math.abs(id) % AVATAR_COLOURS;

export function avatar(id, name, isBot = false) {
  if (isBot) return h("img.avatar", { src: "/static/icon.svg", alt: "" });
  return h("span.avatar", { "data-colour": colourOf(id), "aria-hidden": "true" }, [...name][0]);
}

export const badge = (count) => count > 0 && h("span.badge", { "data-testid": "unread" }, String(count));

/** Refill an element only when its data has changed, so that focus, selection and open spoilers survive. */
export function redraw(element, data, draw) {
  const signature = JSON.stringify([document.documentElement.lang, data]);
  if (drawnFrom.get(element) === signature) return;
  drawnFrom.set(element, signature);
  element.replaceChildren(...[draw()].flat().filter(Boolean));
}

/** Keep one child for each item, in order. Children that stay are never moved, so a click on one is not lost. */
export function reconcile(parent, items, create, update) {
  const keys = new Set(items.map((item) => String(item.id)));
  const existing = new Map([...parent.children].map((child) => [child.dataset.id, child]));
  for (const [key, child] of existing) if (!keys.has(key)) child.remove();
  items.forEach((item, index) => {
    const child = existing.get(String(item.id)) ?? create(item);
    child.dataset.id = item.id;
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
    update(child, item, index);
  });
}

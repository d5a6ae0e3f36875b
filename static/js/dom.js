// Building elements. Text always goes in as text.

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat().filter((child) => child != null && child !== false));
  return node;
}

function builder(create) {
  return (selector, ...rest) => {
    const [tag, ...classes] = selector.split(".");
    const node = create(tag);
    if (classes.length) node.setAttribute("class", classes.join(" "));
    const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
    return fill(node, attributes, rest);
  };
}

/** `el("p.note", {hidden: true}, "text", child)` */
export const el = builder((tag) => document.createElement(tag || "div"));
export const svg = builder((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));

/** An element holding a lesson's HTML, which the server has sanitised. */
export function prose(selector, html) {
  const node = el(selector);
  node.innerHTML = html;
  return node;
}

const said = new WeakMap();

/** Replacing a child would have the browser look again at every `:has()` above it. */
function write(node, text) {
  const only = node.firstChild === node.lastChild && node.firstChild;
  if (text && only instanceof Text) only.data = text;
  else node.textContent = text;
}

/**
 * Set text only when it is news, so that screen readers do not repeat it. What the node shows is no
 * guide to that, as the browser may have translated it.
 */
export function say(node, text) {
  if ((said.get(node) ?? node.textContent) !== text) write(node, text);
  said.set(node, text);
}

const drawn = new WeakMap();

/** Rebuild `node` only when `data` has changed, so that focus and animations survive a tick. */
export function redraw(node, data, build) {
  const key = JSON.stringify(data);
  if (drawn.get(node) === key) return;
  drawn.set(node, key);
  node.replaceChildren(...[build(data)].flat(2).filter(Boolean));
}

export const fixed = (value, digits = 1) =>
  (Number(value.toFixed(digits)) + 0).toFixed(digits).replace("-", "−");
export const cm = (value) => `${fixed(value)}\u00a0cm`;
export const grouped = new Intl.NumberFormat("en").format;
export const count = (n, noun) => `${grouped(n)} ${noun}${n === 1 ? "" : "s"}`;
export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

// Redrawing in place. Making, styling and laying out new elements would be most of a drag's cost,
// so a picture is described as plain shapes, and only what differs from the last reaches the page.

const SVG = "http://www.w3.org/2000/svg";

const listed = (children) => children.flat(Infinity).filter(Boolean);

/** `shape("text.tick", {x: 1}, "words")`, as for `el`. It takes no listeners. */
export function shape(selector, ...children) {
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  return new Shape(selector, attributes, listed(children));
}

class Shape {
  constructor(selector, attributes, children) {
    const [tag, ...classes] = selector.split(".");
    this.tag = tag;
    this.attributes = classes.length ? { class: classes.join(" "), ...attributes } : attributes;
    this.children = children;
  }

  /** Play this as the shape is drawn. */
  animate(keyframes, options) {
    this.animation = [keyframes, options];
  }
}

const NOTHING = shape("");

/** A new element. Only an `svg` can start a picture. */
export function toElement(described, parent = document.body) {
  const namespace = described.tag === "svg" ? SVG : parent.namespaceURI;
  const element = document.createElementNS(namespace, described.tag);
  update(element, NOTHING, described);
  return element;
}

function update(element, was, { attributes, children, animation }) {
  for (const name in { ...was.attributes, ...attributes }) {
    const value = attributes[name];
    if (value === was.attributes[name]) continue;
    if (value == null || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  place(element, children);
  if (animation) element.animate(...animation);
}

const drawn = new WeakMap();
const isWords = (child) => !(child instanceof Shape);

function place(parent, children) {
  const { before = [], nodes = [] } = drawn.get(parent) ?? {};
  if (children.length === before.length && children.every((each, k) => each === before[k])) return;
  // A browser that translates the page puts nodes of its own in place of the words.
  if (before.some((was, k) => isWords(was) && nodes[k].parentNode !== parent)) {
    parent.replaceChildren();
    nodes.length = 0;
  }
  for (const spare of nodes.splice(children.length)) spare.remove();
  children.forEach((child, k) => {
    const [node, was] = [nodes[k], before[k]];
    if (node && child === was) return;
    if (node && child.tag === was.tag) {
      return isWords(child) ? (node.data = child) : update(node, was, child);
    }
    nodes[k] = isWords(child) ? new Text(child) : toElement(child, parent);
    return node ? node.replaceWith(nodes[k]) : parent.append(nodes[k]);
  });
  drawn.set(parent, { before: children, nodes });
}

/** Make `parent` hold `shapes`, and nothing else. A shape that it already holds costs nothing. */
export function patch(parent, ...shapes) {
  if (!drawn.has(parent)) parent.replaceChildren();
  place(parent, listed(shapes));
}

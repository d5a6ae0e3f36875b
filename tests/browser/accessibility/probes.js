// Runs before a page's own scripts. Each probe returns what is wrong, in words.
(() => {
  const name = (node) =>
    `${[node.localName, ...node.classList].join(".")} “${(node.ariaLabel || node.textContent.trim() || node.name || "").replace(/\s+/g, " ").slice(0, 30)}”`;
  const shown = (node) => node.checkVisibility({ visibilityProperty: true }) && !node.closest(".visually-hidden, [inert]");
  const all = (selector) => [...(document.querySelector(":modal") ?? document.body).querySelectorAll(selector)].filter(shown);
  const lineage = (node) => (node ? [node, ...lineage(node.parentElement)] : []);
  const isBar = (node) => /fixed|sticky/.test(getComputedStyle(node).position);

  const moved = new Set();
  const note = ({ effect }) => effect.getComputedTiming().activeDuration > 1 && moved.add(`${name(effect.target)} moves`);
  const noteAll = () => document.getAnimations().forEach(note);
  for (const start of ["animationstart", "transitionrun"]) addEventListener(start, noteAll, true);
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...keyframes) {
    const animation = animate.apply(this, keyframes);
    note(animation);
    return animation;
  };

  function motion() {
    noteAll();
    return [...moved];
  }

  /** Words or a control past the edge of the page, or of a box that cannot be scrolled. */
  function reflow() {
    const page = document.documentElement;
    const found = page.scrollWidth > page.clientWidth ? ["the page scrolls sideways"] : [];
    for (const node of all(":not(svg *, math *, option, .skip)")) {
      const isControl = node.matches("input, select, textarea, button");
      const texts = [...node.childNodes].filter((child) => child.nodeType === Node.TEXT_NODE && child.data.trim());
      if (!isControl && !texts.length) continue;
      const words = new Range();
      if (!isControl) words.selectNode(texts.at(-1));
      const box = (isControl ? node : words).getBoundingClientRect();
      const frame = lineage(isControl ? node.parentElement : node).find((each) => getComputedStyle(each).overflow !== "visible") ?? page;
      const { overflow, textOverflow } = getComputedStyle(frame);
      if (!box.width || /auto|scroll/.test(overflow) || textOverflow === "ellipsis") continue;
      const edge = frame.getBoundingClientRect();
      const below = frame === page ? 0 : box.bottom - edge.bottom;
      if (Math.max(edge.left - box.left, box.right - edge.right, below) > 3) found.push(`${name(node)} is cut off`);
    }
    return found;
  }

  /** A ring may be drawn on the control, or on something that it is in or next to. */
  function rings(node) {
    return [...lineage(node).slice(0, 5), node.nextElementSibling ?? node]
      .map((each) => getComputedStyle(each))
      .map((style) => [style.outlineStyle !== "none" && style.outline, style.boxShadow, style.stroke])
      .join();
  }

  /** What is on top at three places across the part of `node` that is in the window. */
  function onTopOf(node) {
    const box = node.getClientRects()[0];
    const [left, right] = [Math.max(box.left, 0), Math.min(box.right, innerWidth)];
    const [top, bottom] = [Math.max(box.top, 0), Math.min(box.bottom, innerHeight)];
    if (left > right || top > bottom) return [];
    return [0.1, 0.5, 0.9].map((share) => document.elementFromPoint(left + share * (right - left), top + share * (bottom - top)));
  }

  /** Down the page and back up, as bars at the foot and at the head hide different things. */
  function focus() {
    const stops = all("a[href], button, input, select, textarea, summary, [tabindex]").filter((node) => node.tabIndex >= 0 && !node.disabled);
    const found = [];
    document.activeElement.blur();
    const before = new Map(stops.map((node) => [node, rings(node)]));
    for (const node of [...stops, ...stops.toReversed()]) {
      node.focus({ focusVisible: true });
      if (document.activeElement !== node) continue;
      // Tab would bring a text area's caret into view, which may be anywhere in it.
      const tops = node.localName === "textarea" ? [node] : onTopOf(node);
      const bars = tops.map((top) => lineage(top).find((each) => isBar(each) && !each.contains(node) && !node.contains(each)));
      if (rings(node) === before.get(node)) found.push(`${name(node)} does not show focus`);
      if (!tops.length) found.push(`${name(node)} has focus outside the window`);
      else if (bars.every(Boolean)) found.push(`${name(node)} has focus under ${name(bars[0])}`);
    }
    document.activeElement.blur();
    for (const box of new Set(stops.flatMap(lineage))) box.scrollTo(0, 0);
    return found;
  }

  window.probes = { motion, reflow, focus };
})();

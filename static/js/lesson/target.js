// The marks that arrows leave on a lesson's range.
import { svg } from "../dom.js";

const EDGE = 32;
const KEPT = 60;
const TALLEST_BAR = 25;
const MARKS = {
  hit: "M-1.5 0-.4 1.3 1.7-1.5",
  miss: "M-.9-.9.9.9M-.9.9.9-.9",
  pointer: "M-1.3 1.3 1.3-1.3M-.4-1.3H1.3V.4",
};
const TURNS = { "right, high": 0, "right, low": 90, "left, low": 180, "left, high": 270 };

export const inView = (value) => Math.max(-EDGE, Math.min(EDGE, value));

const look = (age) => (age ? (age < 10 ? "is-recent" : "is-old") : "is-last");

export const holes = (arrows) => arrows.flatMap((arrow, index) => {
  const age = arrows.length - 1 - index;
  const [cx, cy] = [inView(arrow.x), inView(-arrow.y)];
  const hole = svg(`circle.range-hole.${look(age)}`, { cx, cy, r: age ? 1 : 1.4 });
  return age ? hole : [svg("line.range-miss", { x2: cx, y2: cy }), hole];
});

/** On the curtain: where each arrow was aimed, and what was said of it. */
export const tries = (arrows) => arrows.map(({ tried: [x, y], said }, index) => {
  const mark = said in TURNS ? "pointer" : said;
  return svg(`path.range-try.range-try-${mark}.${look(arrows.length - 1 - index)}`, {
    d: MARKS[mark],
    transform: `translate(${inView(x)} ${inView(-y)}) rotate(${TURNS[said] ?? 0})`,
  });
});

export const bars = (arrows, gold) => arrows.map(({ miss }, index) => {
  const [slot, height] = [KEPT / Math.max(20, arrows.length), Math.min(TALLEST_BAR, miss)];
  return svg(miss <= gold ? "rect.is-gold" : "rect", { x: index * slot, y: TALLEST_BAR - height, width: slot * 0.75, height });
});

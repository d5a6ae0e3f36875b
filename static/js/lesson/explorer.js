// What the blocks that explore a chart share. Every number that they show came from the server.
import { say } from "../dom.js";
import { shape } from "../patch.js";
import { Plot } from "../plot.js";
import { announce } from "./controls.js";

export const chart = (block, name, paint) => new Plot(block.querySelector(`[data-chart=${name}]`), paint);

/** Write the block's headline: a name, its number, and a line under them. Gives it as a sentence. */
export function score(block, name, number, remark) {
  const parts = block.querySelectorAll(".explorer-score :is(span, b, small)");
  // The space comes with the name, as one in the template would shift when the name arrives.
  [`${name} `, String(number), remark].forEach((text, k) => say(parts[k], text));
  return `${name} ${number}. ${remark}`;
}

/** Call `update` now, and whenever the block's form changes. What it then gives is announced. */
export function follow(block, update) {
  block.querySelector("form").addEventListener("input", () => announce(block, update()));
  update();
}

/** Shapes that are cut off at the edges of the chart's ranges. */
export function within(plot, [left, right], [low, high], shapes) {
  const [x, y] = [plot.x(left), plot.y(high)];
  const [width, height] = [plot.x(right) - x, plot.y(low) - y];
  return shape("svg.within", { x, y, width, height, viewBox: `${x} ${y} ${width} ${height}` }, shapes);
}

export const star = (plot, x, y) => plot.text(".star.middle", x, y + 0.45 * plot.em, "★");

// Hundreds of points as one path each, so that a phone redraws them under a moving finger.
import { shape } from "../patch.js";

export function dots(plot, classes, points) {
  const d = points.map(([x, y]) => `M${plot.x(x)},${plot.y(y)}h0`).join("");
  return shape(`path.dots${classes}`, { d });
}

export function crosses(plot, classes, points) {
  const arm = Math.round(plot.em * (classes.includes(".many") ? 0.16 : 0.3));
  const strokes = `m${-arm},${-arm}l${2 * arm},${2 * arm}m0,${-2 * arm}l${-2 * arm},${2 * arm}`;
  const d = points.map(([x, y]) => `M${plot.x(x)},${plot.y(y)}${strokes}`).join("");
  return shape(`path.crosses${classes}`, { d });
}

/** Where a drawn path passes over `x`. */
export function heightAt(path, x) {
  const next = path.findIndex(([at], k) => k && (at >= x || k === path.length - 1));
  const [[left, from], [right, to]] = [path[next - 1], path[next]];
  return from + ((to - from) * (x - left)) / (right - left);
}

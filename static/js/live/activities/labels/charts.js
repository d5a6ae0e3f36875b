// Digits, and each arm's score as its labels arrive.

import { el } from "../../../dom.js";
import { shape } from "../../../patch.js";
import { picture } from "../../../pad.js";

const NO_INK = "a".charCodeAt(0);

export const digit = (packed, label) =>
  el(
    ".label-digit",
    picture(
      [...packed].map((letter) => letter.charCodeAt(0) - NO_INK),
      label,
    ),
  );

/** With both tests, the one on the arm's own kind is dashed. */
export function paintCurves(plot, { arms, low }) {
  const most = Math.max(50, ...arms.map((arm) => arm.labels));
  const axes = plot.axes({
    x: [0, most],
    y: [low, 100],
    xLabel: "Labels",
    yLabel: "Test pictures right (%)",
    right: 4.6,
  });
  const through = (arm, { curve, now }) => {
    const all = Object.entries({ ...curve, [arm.labels]: now }).map(([n, score]) => [+n, score]);
    // The curve enters from below the chart, where it crosses the axis.
    const first = all.findLastIndex(([, score]) => score < low);
    if (first < 0 || first === all.length - 1) return first < 0 ? all : [];
    const [[x0, y0], [x1, y1]] = all.slice(first);
    return [[x0 + ((x1 - x0) * (low - y0)) / (y1 - y0), low], ...all.slice(first + 1)];
  };
  const tips = arms.map((arm) => Math.max(low, (arm.everyone ?? arm.own).now));
  const apart = Math.max(0, 1.3 * plot.em - Math.abs(plot.y(tips[0]) - plot.y(tips[1]))) / 2;
  const line = (arm, side) => {
    const [main, tip] = [arm.everyone ?? arm.own, tips[side]];
    const y = plot.y(tip) + (side === Number(tips[1] > tips[0]) ? -apart : apart);
    const words = `${arm.name.at(-1)} ${main.now}%`;
    return shape(
      `g.${arm.look}`,
      arm.everyone && arm.own && plot.line(".robots", through(arm, arm.own)),
      plot.line(".curve", through(arm, main)),
      plot.mark(".point", side, plot.x(arm.labels), plot.y(tip), 0.4 * plot.em),
      plot.text(".head", plot.x(most) + 0.7 * plot.em, y + 0.35 * plot.em, words),
    );
  };
  return [axes, arms.map((arm, side) => (arm.labels || arm.everyone?.now) && line(arm, side))];
}

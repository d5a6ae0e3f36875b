// Lines among the birds, the pile of their scores, and the vote of more and more of them.

import { shape } from "../../../patch.js";
import { frame, marks, regions } from "../../../plane.js";
import { ticks } from "../../../plot.js";

export function paintPlane(
  plot,
  { axes, knots, birds, handful, lines, packed, mine, sides, blank },
) {
  const drawn = frame(plot, axes);
  const through = (line) => line.map((height, k) => [knots[k], height]);
  const side = (group) =>
    plot.line(`.region.shade-1.group-${group}`, [
      [axes.x[0], axes.y[group]],
      ...through(mine),
      [axes.x[1], axes.y[group]],
    ]);
  return [
    drawn,
    regions(plot, axes, packed),
    sides && [side(0), side(1)],
    shape("g.forest-lines", lines?.map((line) => plot.line("", through(line))) ?? []),
    birds && marks(plot, "", birds),
    mine && plot.line(sides || birds ? ".cut" : ".floor", through(mine)),
    blank && plot.text(".query.middle", plot.x(knots[knots.length >> 1]), plot.y(16), "?"),
    handful && marks(plot, "", handful, 0.55),
  ];
}

/** A dot for each line, or in a large class for several. */
export function paintPile(plot, { pile, voted, mine }) {
  const low = Math.min(50, 10 * Math.floor(pile[0][0] / 10));
  const axes = plot.axes({ x: [low, 100], y: [0, 1], xLabel: "Test birds right (%)", left: 1 });
  const radius = Math.min(0.4 * plot.em, 0.85 * (plot.x(1) - plot.x(0)));
  const fit = Math.max(1, Math.floor((plot.y(0) - plot.y(1)) / (2 * radius)));
  const each = Math.ceil(Math.max(...pile.map(([, count]) => count)) / fit);
  const dots = pile.flatMap(([score, count]) =>
    Array.from({ length: Math.ceil(count / each) }, (_, k) =>
      shape("circle.point", { cx: plot.x(score), cy: plot.y(0) - (2 * k + 1) * radius, r: radius }),
    ),
  );
  const flag = (classes, score, words, row) => [
    shape(`path${classes}`, {
      d: `M${plot.x(score)},${plot.y(0)}V${row * plot.em - 0.8 * plot.em}`,
    }),
    plot.text(".label.end", plot.x(score) - 0.4 * plot.em, row * plot.em, `${words} ${score}%`),
  ];
  return [
    axes,
    voted !== undefined && flag(".real", voted, "The vote", 0.9),
    mine !== undefined && flag(".mean", mine, "You", 2.1),
    shape("g.arm-nothing", dots),
  ];
}

export function paintGrowth(plot, { counts, ours, trees }) {
  const every = [...ours, ...trees];
  const most = Math.max(counts.at(-1), 5);
  const axes = plot.axes({
    x: [0, most],
    xTicks: ticks(0, most, 6).filter(Number.isInteger),
    y: [5 * Math.floor(Math.min(...every) / 5 - 0.2), 5 * Math.ceil(Math.max(...every) / 5 + 0.2)],
    xLabel: "Voters",
    yLabel: "Test birds right (%)",
  });
  const through = (scores) => scores.map((score, k) => [counts[k], score]);
  const dot = ([x, y]) => shape("circle.point", { cx: plot.x(x), cy: plot.y(y), r: 0.3 * plot.em });
  return [
    axes,
    shape("g.arm-nothing", plot.line(".robots", through(trees))),
    shape("g.arm-where", plot.line(".curve", through(ours)), through(ours).map(dot)),
  ];
}

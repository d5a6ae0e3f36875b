// The curve among the birds, and the two boards joined by a line for each player.

import { shape } from "../../../patch.js";
import { crosses, dots } from "../../../lesson/scatter.js";

/** Each knob lies in the middle of an equal column, so that its buttons can stand under it. */
export function paintCurve(plot, { knobs, start, training, birds, winner, mine, handles }) {
  const half = (knobs.at[1] - knobs.at[0]) / 2;
  const axes = plot.axes({
    x: [knobs.at[0] - half, knobs.at.at(-1) + half],
    y: [knobs.lowest, knobs.highest],
    xTicks: knobs.at,
    xLabel: "Flipper length (mm)",
    yLabel: "Mass (g)",
    left: 3,
    right: 0,
  });
  const through = (curve) => curve.map((height, k) => [knobs.at[k], height]);
  const handle = ([x, y]) =>
    shape("circle.point", { cx: plot.x(x), cy: plot.y(y), r: 0.6 * plot.em });
  return [
    axes,
    birds ? crosses(plot, ".many", birds.hidden) : dots(plot, ".many", training),
    shape("g.arm-nothing", plot.line(".robots", through(start))),
    mine &&
      shape(
        winner ? "g.arm-hit" : "g.arm-where",
        plot.line(winner ? ".sketch.clear" : ".curve", through(mine)),
      ),
    winner && shape("g.arm-where", plot.line(".curve", through(winner))),
    handles && shape("g.arm-where", through(mine).map(handle)),
    birds && dots(plot, "", birds.public),
  ];
}

export function paintPlaces(plot, { moves, players, mine }) {
  const { em, width, height } = plot;
  const last = Math.max(players, ...(mine ?? []), 2);
  const y = (place) => 2.4 * em + ((height - 3.2 * em) * (place - 1)) / (last - 1);
  const [left, right] = [3.5 * em, width - 3.5 * em];
  const line = (classes, [before, after]) =>
    shape(`path${classes}`, {
      d: `M${left},${y(before)}H${left + em}L${right - em},${y(after)}H${right}`,
    });
  const named = (words, [before, after]) => [
    plot.text(".label.end", left - 0.4 * em, y(before) + 0.35 * em, words),
    plot.text(".label", right + 0.4 * em, y(after) + 0.35 * em, String(after)),
  ];
  const leads = ([before]) => before <= Math.ceil(players / 4);
  const [marked, words] = mine ? [mine, "You"] : [moves[0], "1"];
  return [
    plot.text(".head", 0, em, "Public place"),
    plot.text(".head.end", width, em, "Hidden place"),
    shape(
      "g.arm-nothing",
      moves.filter((move) => !leads(move)).map((move) => line(".sketch.clear", move)),
    ),
    shape(
      "g.arm-where",
      moves.filter(leads).map((move) => line(".curve", move)),
    ),
    marked && [line(".mean", marked), named(words, marked)],
  ];
}

// Each arm's mean miss by arrow, over the floor, the robots' curves and the class's sketches.

import { cm, count, el, fixed, redraw } from "../../../dom.js";
import { shape } from "../../../patch.js";
import { Plot, ticks } from "../../../plot.js";

const points = (curve = {}) => Object.entries(curve).map(([n, [mean, size]]) => [+n, mean, size]);

/** An arm with its curve cut off after arrow `last`. */
export const upTo = (last, arm) =>
  ({ ...arm, curve: Object.fromEntries(Object.entries(arm.curve ?? {}).filter(([n]) => n <= last)) });

export function missAxes(plot, arrows, top, right = 1) {
  const xTicks = ticks(0, arrows, Math.min(arrows, plot.width / (4.5 * plot.em))).filter((n) => n > 1);
  return plot.axes({
    x: [1, arrows], y: [0, top], xTicks: [1, ...xTicks], right,
    xLabel: "arrow", yLabel: "mean miss (cm)",
  });
}

/** A sketch's points, joined by a curve that never swings past them. */
export function sketchLine(plot, classes, knots, values) {
  const at = knots.map((n, i) => [plot.x(n), plot.y(values[i])]);
  const slopes = at.slice(1).map(([x, y], i) => (y - at[i][1]) / (x - at[i][0]));
  const slope = (i) => {
    const [before, after] = [slopes[i - 1] ?? slopes[i], slopes[i] ?? slopes[i - 1]];
    return before * after > 0 ? (2 * before * after) / (before + after) : 0;
  };
  const parts = at.slice(1).map(([x, y], i) => {
    const [x0, y0] = at[i];
    const third = (x - x0) / 3;
    return `C${x0 + third},${y0 + slope(i) * third} ${x - third},${y - slope(i + 1) * third} ${x},${y}`;
  });
  return shape(`path${classes}`, { d: `M${at[0]}${parts.join("")}` });
}

function paint(plot, { round, arms, sketches, suspense }) {
  const { em } = plot;
  const curves = arms.map((arm) => points(arm.curve));
  // While the class is shooting, the robots must not run ahead and give the result away.
  const reached = suspense ? Math.max(0, ...curves.flat().map(([n]) => n)) : round.arrows;
  const highest = Math.max(...curves.flat().map(([, mean]) => mean), ...arms.flatMap((arm) => arm.robots));
  const top = Math.max(sketches?.top ?? 20, Math.min(Math.ceil((highest * 1.08) / 5) * 5, 80));
  const axes = missAxes(plot, round.arrows, top, 3.4);
  const end = plot.x(round.arrows);
  const capped = (curve) => curve.map(([n, mean]) => [n, Math.min(mean, top)]);
  const event = (n, words, row) => n && n <= round.arrows && [
    plot.line(".event", [[Math.max(n - 0.5, 1), 0], [Math.max(n - 0.5, 1), top]]),
    plot.text(".tick", plot.x(Math.max(n - 0.5, 1)) + 0.3 * em, plot.y(top) + row * em, words),
  ];
  const heads = curves.map((curve) => capped(curve).at(-1));
  const upper = heads[0] && heads[1] && heads[1][1] > heads[0][1] ? 1 : 0;
  const crowded = heads[0] && heads[1] && Math.abs(plot.y(heads[0][1]) - plot.y(heads[1][1])) < 1.3 * em;
  const size = Math.min(0.27 * em, (end - plot.x(1)) / round.arrows / 3);
  return [
    axes,
    plot.line(".floor", [[1, round.floor], [round.arrows, round.floor]]),
    plot.text(".tick", plot.x(1) + 0.3 * em, plot.y(round.floor) + 1.2 * em, "the floor: wobble alone"),
    event(round.windAt, "wind", 1),
    event(round.budget && round.budget + 1, "coach leaves", 2.2),
    arms.map((arm, i) => shape(`g.arm-${arm.feedback}`, [
      sketches?.all?.map((sketch) => sketchLine(plot, ".sketch", sketches.knots, sketch[i])) ?? [],
      sketches?.bold && sketchLine(plot, ".sketch.bold", sketches.knots, sketches.bold[i]),
      plot.line(".robots", capped(arm.robots.slice(0, reached).map((mean, n) => [n + 1, mean]))),
    ])),
    arms.map((arm, i) => shape(`g.arm-${arm.feedback}`, [
      plot.line(".curve", capped(curves[i])),
      ...capped(curves[i]).map(([n, mean], k) => {
        // A point that few have reached yet is drawn hollow.
        const early = curves[i][k][2] * 2 < arm.seats;
        const mark = plot.mark(early ? ".point.early" : ".point", i, plot.x(n), plot.y(mean), size);
        mark.children.push(shape("title", `Arrow ${n}: ${cm(curves[i][k][1])}, ${count(curves[i][k][2], "arrow")}`));
        return mark;
      }),
    ])),
    heads.map((head, i) => head && plot.text(
      ".head", plot.x(head[0]) + 0.6 * em,
      plot.y(head[1]) + (0.35 + (crowded ? (i === upper ? -0.6 : 0.6) : 0)) * em,
      fixed(curves[i].at(-1)[1]),
    )),
  ];
}

function describe(arm) {
  const last = points(arm.curve).at(-1);
  if (last) return `arrow ${last[0]}: ${cm(last[1])}, ${count(last[2], "archer")}`;
  if (!arm.shot) return "no arrows yet";
  return arm.seats < 3 ? "hidden until the reveal" : "hidden until three have shot";
}

const robotsIn = (arm) => (arm.robotSeats ? ` (with ${count(arm.robotSeats, "robot")})` : "");

export function curves() {
  const host = el("div");
  const key = el("figcaption.live-key");
  const plot = new Plot(host, paint);
  return {
    node: el("figure.live-curves", host, key),
    update(round, arms, extras = {}) {
      const lean = arms.map(({ feedback, curve, robots, seats }) => ({ feedback, curve, robots, seats }));
      const words = arms.map((arm) => `${arm.label}, ${describe(arm)}.`).join(" ");
      plot.show({ round, arms: lean, ...extras }, `Mean miss by arrow. ${words}`);
      const rows = arms.map((arm) => [arm.feedback, arm.label + robotsIn(arm), describe(arm)]);
      redraw(key, [rows, extras.sketches?.label], ([, sketch]) => [
        rows.map(([feedback, label, state], i) =>
          el(`span.key-arm.key-${i}.arm-${feedback}`, el("b", label), " ", el("small", state))),
        el("span.key-lines", el("span.key-robots", "robots, 400 trials"), sketch && el("span.key-sketch", sketch)),
      ]);
    },
  };
}

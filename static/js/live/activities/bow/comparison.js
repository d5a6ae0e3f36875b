// The headline, one dot for each student, and the shuffle that asks whether it could be luck.

import { calm, cm, el, grouped } from "../../../dom.js";
import { shape } from "../../../patch.js";
import { Plot } from "../../../plot.js";

export const headline = (result) =>
  el(".live-headline", el("h2", result.headline), el("p", result.detail), el("p.live-quiet", result.counted));

function paintDots(plot, { arms, dots, means, deal, mine }) {
  const { em } = plot;
  const top = Math.max(20, Math.ceil(Math.max(...dots.map(([, score]) => score)) / 5) * 5);
  const axes = plot.axes({ x: [0, top], y: [2, 0], left: 0.6, top: 0, xLabel: "mean miss in the second half (cm)" });
  const band = plot.y(1) - plot.y(0);
  const size = Math.min((dots.length > 60 ? 0.24 : 0.45) * em, band / 14);
  const row = (arm, offset = 0) => plot.y(arm + 0.62 + offset);
  const piles = new Map();
  const before = plot.rows;
  plot.rows = dots.map(([arm], i) => deal?.[i] ?? arm);
  return [
    arms.map((_, i) => shape("rect.lane", {
      x: plot.x(0), width: plot.x(top) - plot.x(0), y: row(i, -0.32), height: 0.64 * band, rx: 0.5 * em,
    })),
    axes,
    dots.map(([arm, score, robot], i) => {
      const dealt = plot.rows[i];
      const pile = `${dealt}:${Math.round(plot.x(score) / (2 * size))}`;
      const k = piles.set(pile, (piles.get(pile) ?? 0) + 1).get(pile);
      const lift = ((k >> 1) * (k % 2 ? -1 : 1) * 2 * size) % (0.3 * band);
      const look = `.point.arm-${arms[arm].feedback}${robot ? ".early" : ""}`;
      const mark = plot.mark(look, arm, plot.x(score), row(dealt) + lift, size);
      const from = before?.[i];
      if (from !== undefined && from !== dealt && !calm()) {
        mark.animate({ translate: [`0 ${row(from) - row(dealt)}px`, "0 0"] }, { duration: 450, easing: "ease-in-out" });
      }
      return mark;
    }),
    arms.map((arm, i) => shape(deal ? "g" : `g.arm-${arm.feedback}`, [
      plot.text(".label", plot.x(0), row(i, -0.32) - 0.45 * em,
        `${deal ? `Shuffled group ${i + 1}` : arm.label}${means[i] == null ? "" : `: ${cm(means[i])}`}`),
      means[i] != null && shape("path.mean", { d: `M${plot.x(means[i])},${row(i, -0.27)}V${row(i, 0.3)}` }),
    ])),
    mine && [
      shape("circle.mine", { cx: plot.x(Math.min(mine[1], top)), cy: row(mine[0]), r: 0.7 * em }),
      plot.text(".label.middle", plot.x(Math.min(mine[1], top)), row(mine[0]) + 1.7 * em, "you"),
    ],
  ];
}

export function dots() {
  const node = el(".live-dots");
  const plot = new Plot(node, paintDots);
  return {
    node,
    update(arms, result, extras = {}) {
      const lean = arms.map(({ feedback, label }) => ({ feedback, label }));
      plot.show({ arms: lean, dots: result.dots, means: result.means, ...extras },
        `One dot for each archer. ${result.headline}`);
    },
  };
}

function paintLuck(plot, { bars, width, shown, real }) {
  const edge = 20 * width;
  const bins = new Map();
  for (const letter of bars.slice(0, shown)) {
    const bin = letter.charCodeAt(0) - "a".charCodeAt(0);
    bins.set(bin, (bins.get(bin) ?? 0) + 1);
  }
  const top = Math.max(6, ...bins.values());
  const axes = plot.axes({ x: [-edge, edge], y: [0, top], left: 0.6, xLabel: "gap between the groups (cm)" });
  return [
    axes,
    [...bins].map(([bin, height]) => shape("rect.bar", {
      x: plot.x((bin - 0.45) * width), width: plot.x(0.9 * width) - plot.x(0),
      y: plot.y(height), height: plot.y(0) - plot.y(height),
    })),
    plot.line(".real", [[real, 0], [real, top]]),
    plot.text(real > 0 ? ".label.real.end" : ".label.real", plot.x(real), plot.y(top) - 0.5 * plot.em, `the real gap: ${cm(Math.abs(real))}`),
  ];
}

/** A few shuffles slowly, dot by dot, and then the rest in a rush. */
export function luck(arms, result, shuffle, finished) {
  const strip = dots();
  const host = el(".live-shuffles");
  const tally = el("p.live-tally");
  const plot = new Plot(host, paintLuck);
  const { bars, width, deals } = shuffle;

  function frame(shown) {
    const dealt = shown < bars.length && deals[Math.min(shown, deals.length) - 1];
    strip.update(arms, result, dealt ? { deal: dealt.arms, means: dealt.means } : {});
    plot.show({ bars, width, shown, real: result.difference }, shuffle.verdict);
    tally.textContent = shown ? `Shuffle ${grouped(shown)}` : "The real groups";
    if (shown === bars.length) return finished((tally.textContent = `${grouped(shown)} shuffles`));
    const slow = shown < deals.length;
    const next = slow ? shown + 1 : Math.min(Math.ceil(shown * 1.13), bars.length);
    setTimeout(() => host.isConnected && frame(next), slow ? 1100 : 60);
  }

  frame(calm() ? bars.length : 0);
  return [strip.node, el(".live-pile", tally, host)];
}

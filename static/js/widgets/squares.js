// The taxi fit, with a square on each miss.
import { chart, follow, score } from "../lesson/explorer.js";
import { lineOf, lossText, paintFares } from "../lesson/fares.js";
import { triedLines } from "../lesson/tried.js";
import { shape } from "../patch.js";

const CLOSEST = 0.6; // The miss that fills the close-up, at its greatest zoom.

/** The squares in a row, magnified: above the rule where the quote is too high. */
function paintCloseUp(plot, { receipts, w, b }) {
  const gaps = receipts.map(([km, fare]) => w * km + b - fare);
  const [left, middle] = [4.5 * plot.em, (plot.height - 1.2 * plot.em) / 2];
  const cell = (plot.width - left) / receipts.length;
  const zoom = (Math.min(cell, middle) - 2) / Math.max(CLOSEST, ...gaps.map(Math.abs));
  return [
    plot.text(".tick", 0, middle - 0.7 * plot.em, "too high"),
    plot.text(".tick", 0, middle + 1.4 * plot.em, "too low"),
    plot.text(".label", 0, plot.height, "Close-up"),
    shape("path.axis", { d: `M0,${middle}H${plot.width}` }),
    gaps.map((gap, k) => {
      const [x, side] = [left + (k + 0.5) * cell, Math.abs(gap) * zoom];
      return [
        shape("rect.square", { x: x - side / 2, y: middle - (gap > 0 ? side : 0), width: side, height: side }),
        plot.text(".tick.middle", x, plot.height, `${receipts[k][0]} km`),
      ];
    }),
  ];
}

export default function mount(block) {
  const grid = JSON.parse(block.dataset.grid);
  const form = block.querySelector("form");
  const fares = chart(block, "fares", paintFares);
  const closeUp = chart(block, "close-up", paintCloseUp);
  const lowest = Math.min(...grid.losses.flat());
  const tried = triedLines(block, grid);

  follow(block, () => {
    const { w, b, loss } = lineOf(form, grid);
    const record = Math.min(...grid.losses.flat().filter((_, place) => tried.has(place)));
    fares.show({ receipts: grid.receipts, w, b, squares: true }, "The receipts and your line, with a square on each miss.");
    const sides = grid.receipts.map(([km, fare]) => `${km} km ${w * km + b > fare ? "high" : "low"}`);
    closeUp.show({ receipts: grid.receipts, w, b }, `Your quotes: ${sides.join(", ")}.`);
    const remark = loss === lowest ? "These sliders can do no better." : `Your best so far: ${lossText(record)}`;
    return score(block, "Average area", lossText(loss), remark);
  });
}

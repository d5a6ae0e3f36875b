// The taxi's receipts, and lines through them.
import { fixed, grouped } from "../dom.js";
import { shape } from "../patch.js";
import { label } from "./controls.js";
import { within } from "./explorer.js";

export const FAR = 10;
export const DEAREST = 35;

export const euros = (value) => `€${fixed(value, 2)}`;
export const lossText = (loss) => (loss >= 1000 ? grouped(Math.round(loss)) : fixed(loss, loss < 1 ? 3 : 1));

/** The receipts and one line. Each square stands on the side of its miss that the line leaves free. */
export function paintFares(plot, { receipts, w, b, squares }) {
  const [x, y] = [[0, FAR], [0, DEAREST]];
  const axes = plot.axes({ x, y, xLabel: "Distance (km)", yLabel: "Fare (€)" });
  const square = ([km, fare]) => {
    const [paid, quoted] = [plot.y(fare), plot.y(w * km + b)];
    const side = Math.abs(paid - quoted);
    return shape("rect.square", { x: plot.x(km) - (paid < quoted ? side : 0), y: Math.min(paid, quoted), width: side, height: side });
  };
  return [
    axes,
    squares && receipts.map(square),
    within(plot, x, y, plot.line(".curve", x.map((km) => [km, w * km + b]))),
    plot.keep("receipts", () => receipts.map(([km, fare]) => shape("circle.receipt", { cx: plot.x(km), cy: plot.y(fare), r: 4.5 }))),
  ];
}

/** The line of the grid that the sliders `w` and `b` stand at. It also labels them. */
export function lineOf(form, { ws, bs, losses }) {
  const [column, row] = [form.elements.w, form.elements.b].map((knob) => {
    label(knob, euros(knob.valueAsNumber));
    return Math.round((knob.valueAsNumber - knob.min) / knob.step);
  });
  return { column, row, w: ws[column], b: bs[row], loss: losses[row][column] };
}

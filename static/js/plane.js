// Points on a plane, over a model's regions. `simulations/learners/plane.py` works them out.
import { el } from "./dom.js";
import { shape, toElement } from "./patch.js";

const SHADES = 4;
const ZERO = "#".charCodeAt(0);

// One outline for each group, so that colour is never the only cue.
const OUTLINES = [
  (r) => `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`,
  (r) => `m0 ${-1.3 * r}l${1.2 * r} ${2.1 * r}h${-2.4 * r}z`,
  (r) => `m${-0.9 * r} ${-0.9 * r}h${1.8 * r}v${1.8 * r}h${-1.8 * r}z`,
  (r) => `m0 ${-1.3 * r}l${1.3 * r} ${1.3 * r}l${-1.3 * r} ${1.3 * r}l${-1.3 * r} ${-1.3 * r}z`,
  (r) => `m0 ${1.3 * r}l${1.2 * r} ${-2.1 * r}h${-2.4 * r}z`,
  (r) => `m${1.3 * r} 0l${-2.1 * r} ${1.2 * r}v${-2.4 * r}z`,
];

/** Sets the plot's scales, and gives its axes. `axes` is what `Plane.shown` gave. */
export function frame(plot, axes) {
  const left = axes.yLabel ? 1 + 0.55 * String(Math.round(axes.y[1])).length : 0.8;
  return plot.axes({ ...axes, left, right: 0.8, top: axes.yLabel ? 1.7 : 0.3, grid: false });
}

/** A path for each paint in the server's packed text. They are one group, however many. */
export function regions(plot, { x, y }, packed) {
  if (!packed) return shape("g");
  const bands = packed.split(" ");
  const at = (band, k) => band.charCodeAt(k) - ZERO;
  let [columns, rows, row] = [0, 0, 0];
  for (let k = 2; k < bands[0].length; k += 2) columns += at(bands[0], k);
  for (const band of bands) rows += at(band, 0);
  // Whole pixels leave no seams.
  const edge = (scale, ends, share) => Math.round(scale(ends[0] + (ends[1] - ends[0]) * share));
  const outlines = [];
  for (const band of bands) {
    const bottom = edge(plot.y, y, row / rows);
    const top = edge(plot.y, y, (row += at(band, 0)) / rows);
    let left = edge(plot.x, x, 0);
    for (let k = 1, column = 0; k < band.length; k += 2) {
      const right = edge(plot.x, x, (column += at(band, k + 1)) / columns);
      const paint = at(band, k);
      outlines[paint] = `${outlines[paint] ?? ""}M${left} ${top}H${right}V${bottom}H${left}z`;
      left = right;
    }
  }
  const path = (d, paint) =>
    shape(`path.region.group-${Math.floor(paint / SHADES)}.shade-${paint % SHADES}`, { d });
  return shape("g", outlines.map(path));
}

/** Points `[x, y, group]`, as one path for each group. One with no group is grey. `size` is in ems. */
export function marks(plot, classes, points, size = 0.24) {
  const radius = +(size * plot.em).toFixed(1);
  const paths = [...new Set(points.map(([, , group]) => group))].map((group) => {
    const outline = OUTLINES[group ?? 0](radius);
    const d = points
      .map(([x, y, own]) => (own === group ? `M${plot.x(x)} ${plot.y(y)}${outline}` : ""))
      .join("");
    return shape(`path.marks${classes}.group-${group ?? "none"}`, { d });
  });
  return shape("g", paths);
}

/** What each group's mark means. It belongs in an element of the class `plane-key`. */
export const key = (names) =>
  names.map((name, group) => {
    const mark = shape(`path.marks.group-${group}`, { d: `M0 0${OUTLINES[group](4)}` });
    return el(
      "span",
      toElement(shape("svg", { viewBox: "-6 -6 12 12", "aria-hidden": "true" }, mark)),
      name,
    );
  });

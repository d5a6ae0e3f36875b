// A chart drawn at its real size on the screen, so that its text is the page's text.

import { svg } from "./dom.js";
import { patch, shape } from "./patch.js";

export function ticks(low, high, about) {
  const rough = (high - low) / Math.max(about, 1);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * [1, 2, 5, 10].find((multiple) => multiple * unit >= rough);
  const found = [];
  for (let k = Math.ceil(low / step); k * step <= high + 1e-9; k++) found.push(+(k * step).toFixed(6));
  return found;
}

function scale([low, high], [from, to]) {
  const place = (value) => Math.round(10 * (from + ((value - low) / (high - low)) * (to - from))) / 10;
  place.invert = (pixel) => low + ((pixel - from) / (to - from)) * (high - low);
  return place;
}

export class Plot {
  #kept = new Map();
  #frame;

  /** `paint(plot, data)` returns the chart's shapes; it runs again when the size changes. */
  constructor(host, paint) {
    Object.assign(this, { host, paint, picture: svg("svg", { role: "img" }) });
    host.classList.add("live-plot");
    host.append(this.picture);
    new ResizeObserver(() => this.#measure()).observe(host);
  }

  show(data, description) {
    const key = JSON.stringify(data);
    if (key === this.key) return;
    Object.assign(this, { data, key });
    this.picture.setAttribute("aria-label", description);
    this.#draw();
  }

  #measure() {
    [this.width, this.height] = [this.host.clientWidth, this.host.clientHeight];
    this.em = parseFloat(getComputedStyle(this.picture).fontSize);
    this.picture.setAttribute("viewBox", `0 0 ${this.width} ${this.height}`);
    this.#frame = null;
    this.#kept.clear();
    this.#draw();
  }

  #draw() {
    if (this.data && this.width && this.height) patch(this.picture, this.paint(this, this.data));
  }

  /** What `build` gives, kept under a name until `version`, or the chart's size or axes, change. */
  keep(name, build, version = "") {
    if (this.#kept.get(name)?.version !== version) this.#kept.set(name, { version, built: build() });
    return this.#kept.get(name).built;
  }

  /** Sets the scales `x` and `y`, and returns the axes. Margins are in ems. */
  axes(frame) {
    const key = JSON.stringify(frame);
    if (key !== this.#frame) this.#kept.clear();
    this.#frame = key;
    return this.keep("axes", () => this.#axes(frame));
  }

  #axes({ x, y, xLabel, yLabel, left = 2.2, right = 1, top = 2, xTicks, grid = true }) {
    const { em, width, height } = this;
    const floor = height - 3 * em;
    this.x = scale(x, [left * em, width - right * em]);
    this.y = scale(y, [floor, top * em]);
    const [start, end] = x.map(this.x);
    const rows = yLabel ? ticks(...y, (floor - top * em) / (2.6 * em)) : [];
    const minus = (value) => String(value).replace("-", "−");
    return shape("g", [
      rows.map((value) => [
        grid && shape("path.grid", { d: `M${start},${this.y(value)}H${end}` }),
        this.text(".tick.end", start - 0.5 * em, this.y(value) + 0.35 * em, minus(value)),
      ]),
      shape("path.axis", { d: `M${start},${floor}H${end}` }),
      (xTicks ?? ticks(...x, (end - start) / (3.5 * em))).map((value) =>
        this.text(".tick.middle", this.x(value), floor + 1.3 * em, minus(value)),
      ),
      this.text(".tick.middle", (start + end) / 2, height - 0.35 * em, xLabel),
      yLabel && this.text(".tick", 0, em, yLabel),
    ]);
  }

  text(classes, x, y, words) {
    return shape(`text${classes}`, { x, y }, String(words ?? ""));
  }

  line(classes, points) {
    if (!points.length) return null;
    return shape(`path${classes}`, { d: `M${points.map(([x, y]) => [this.x(x), this.y(y)]).join("L")}` });
  }

  /** The first arm's marks are squares and the second's are discs, so colour is never the only cue. */
  mark(classes, arm, x, y, size) {
    if (Number(arm)) return shape(`circle${classes}`, { cx: x, cy: y, r: size });
    const half = size * 0.9;
    return shape(`rect${classes}`, { x: x - half, y: y - half, width: 2 * half, height: 2 * half });
  }

  /** The data position under a pointer. */
  under(event) {
    const box = this.picture.getBoundingClientRect();
    return [this.x.invert(event.clientX - box.left), this.y.invert(event.clientY - box.top)];
  }
}

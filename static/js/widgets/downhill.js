// Gradient descent, replayed on the map of the loss from walks that the server took.
import { label, slide } from "../lesson/controls.js";
import { chart, follow, score, star, within } from "../lesson/explorer.js";
import { lossText, paintFares } from "../lesson/fares.js";
import { calm, fixed, grouped } from "../dom.js";
import { shape } from "../patch.js";

const W = [-0.8, 6.4];
const B = [-0.6, 4];
const FRAME_TIME = 70;

export default function mount(block, { bottom, shape: lean, radii, receipts, steps, walks }) {
  const form = block.querySelector("form");
  const { rate, frame, one, all, back } = form.elements;
  const last = Number(frame.max);
  const walk = () => walks[rate?.valueAsNumber ?? 0];
  let timer = null;

  const contours = radii.map((radius) => Array.from({ length: 72 }, (_, k) => {
    const [u, v] = [Math.cos, Math.sin].map((part) => radius * part((k * Math.PI) / 36));
    return [bottom[0] + lean[0] * u + lean[2] * v, bottom[1] + lean[1] * u + lean[3] * v];
  }));

  function paintMap(plot, { path }) {
    const axes = plot.axes({ x: W, y: B, xLabel: "w", yLabel: "b", right: 0.3, top: 1.5 });
    const places = path.map(([w, b]) => [plot.x(w), plot.y(b)]);
    const [cx, cy] = places.at(-1);
    return [
      axes,
      within(plot, W, B, [
        plot.keep("contours", () => contours.map((contour) => plot.line(".band", contour))),
        star(plot, plot.x(bottom[0]), plot.y(bottom[1])),
        plot.line(".trail", path),
        shape("path.footprints", { d: places.map((place) => `M${place}h0`).join("") }),
        shape("circle.walker", { cx, cy, r: 6 }),
      ]),
    ];
  }

  const map = chart(block, "map", paintMap);
  const fares = chart(block, "fares", paintFares);

  function update() {
    const { frames, outcome } = walk();
    const path = frames.slice(0, frame.valueAsNumber + 1);
    const [w, b, loss] = path.at(-1);
    const taken = grouped(steps[path.length - 1]);
    const place = `w = ${fixed(w, 2)}, b = ${fixed(b, 2)}`;
    if (rate) label(rate, String(walk().rate));
    label(frame, taken);
    map.show({ path }, `A map of the loss. After ${taken} steps the walker is at ${place}.`);
    fares.show({ receipts, w, b }, "The receipts, and the walker’s line.");
    return score(block, "Loss", lossText(loss), path.length === frames.length ? outcome : `Step ${taken}: ${place}`);
  }

  function stopAt(index) {
    clearInterval(timer);
    timer = null;
    all.textContent = "Walk";
    block.removeAttribute("aria-busy");
    slide(frame, index);
  }

  function play(from) {
    if (calm()) return stopAt(last);
    stopAt(from);
    all.textContent = "Pause";
    block.setAttribute("aria-busy", "true");
    timer = setInterval(() => {
      if (frame.valueAsNumber + 2 >= walk().frames.length) return stopAt(last);
      frame.stepUp();
      update();
    }, FRAME_TIME);
  }

  one.addEventListener("click", () => stopAt(frame.valueAsNumber + 1));
  back.addEventListener("click", () => stopAt(0));
  all.addEventListener("click", () => (timer ? stopAt(frame.value) : play(frame.valueAsNumber % last)));
  frame.addEventListener("input", (event) => event.isTrusted && timer && stopAt(frame.value));
  // A new rate shows its whole walk at once, so that sliding compares them.
  rate?.addEventListener("input", (event) => event.isTrusted && stopAt(last));
  follow(block, update);
}

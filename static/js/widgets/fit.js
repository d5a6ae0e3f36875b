// The taxi fit: a line over the receipts, moved by its sliders or by its two handles.
import { drag, label, slide } from "../lesson/controls.js";
import { chart, follow } from "../lesson/explorer.js";
import { DEAREST, FAR, euros, paintFares } from "../lesson/fares.js";
import { say } from "../dom.js";
import { shape } from "../patch.js";

const REST = 150;

function paint(plot, { receipts, w, b }) {
  const quote = (km) => Math.min(DEAREST, w * km + b);
  const gap = ([km, fare]) => plot.line(".gap", [[km, fare], [km, quote(km)]]);
  const handle = (knob, km) => shape("g.handle", { "data-handle": knob, transform: `translate(${plot.x(km)} ${plot.y(quote(km))})` },
    shape("circle.grip", { r: 24 }), shape("circle", { r: 10 }), shape("path", { d: "M-3-2 0-5 3-2M-3 2 0 5 3 2" }));
  return [
    paintFares(plot, { receipts, w, b }),
    receipts.map(gap),
    plot.text(".label.end", plot.x(FAR), plot.em, `Your quote for ${FAR} km: ${euros(w * FAR + b)}`),
    handle("b", 0),
    handle("w", Math.min(FAR, (DEAREST - b) / w)),
  ];
}

export default function mount(block) {
  const receipts = JSON.parse(block.dataset.receipts);
  const knobs = block.querySelector("form").elements;
  const setting = () => ({ w: knobs.w.valueAsNumber, b: knobs.b.valueAsNumber });
  const fares = chart(block, "fares", paint);

  drag(fares.host, "[data-handle]", (event, handle) => {
    const [km, fare] = fares.under(event);
    if (handle.dataset.handle === "b") slide(knobs.b, fare);
    else slide(knobs.w, (fare - setting().b) / Math.min(FAR, Math.max(1, km)));
  });
  follow(block, () => {
    const { w, b } = setting();
    fares.show({ receipts, w, b }, "The five receipts as dots, with distance across and fare up, and your line over them.");
    for (const knob of [knobs.w, knobs.b]) {
      label(knob, euros(knob.valueAsNumber));
      say(block.querySelector(`[data-shows=${knob.name}]`), knob.valueAsNumber.toFixed(2));
    }
    return `Your quotes: ${receipts.map(([km, fare]) => `${km} km, ${euros(w * km + b)} against ${euros(fare)}`).join("; ")}.`;
  });
  // Cells that follow the line catch up when it rests: redrawing code in every frame would stutter.
  let resting;
  block.addEventListener("input", () => {
    const detail = { block: block.id, values: setting() };
    clearTimeout(resting);
    resting = setTimeout(() => block.dispatchEvent(new CustomEvent("setting", { bubbles: true, detail })), REST);
  });
}

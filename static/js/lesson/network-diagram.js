// A network drawn from top to bottom: the inputs, a row of hidden neurons, and the score.
import { fixed } from "../dom.js";
import { shape } from "../patch.js";
import { regions } from "../plane.js";

export const short = (number) => fixed(number, 2).replace(/\.?0+$/, "");

const FEW = 2;

function wire(plot, from, to, weight, words) {
  const [x, y] = [0, 1].map((k) => from[k] + (to[k] - from[k]) * (from[0] === to[0] ? 0.5 : 0.3));
  const width = Math.min(5, 0.6 + 1.8 * Math.abs(weight));
  return [
    shape(`path.wire.${weight < 0 ? "minus" : "plus"}`, {
      d: `M${from}L${to}`,
      "stroke-width": width,
    }),
    words &&
      plot.text(`.middle.on-wire${words.slope ? ".blame" : ""}`, x, y + 0.35 * plot.em, words.text),
  ];
}

function response([x, y], side, axes, packed) {
  const across =
    (start, length, [low, high]) =>
    (at) =>
      start + (length * (at - low)) / (high - low);
  const scales = { x: across(x - side / 2, side, axes.x), y: across(y + side / 2, -side, axes.y) };
  return regions(scales, axes, packed);
}

/** `chosen` is the neuron whose knobs are on show. The rest is what the server sent. */
export function paintDiagram(plot, shown) {
  const {
    knobs,
    names,
    features,
    chosen,
    inputs,
    values = [],
    blames = [],
    slopes,
    axes,
    responses = [],
  } = shown;
  const { em, width, height } = plot;
  const hidden = knobs.length - 1;
  const side = Math.round(Math.min(height / 4.2, (0.84 * width) / Math.max(hidden, 3)));
  const row = (count, y) =>
    Array.from({ length: count }, (_, k) => [(width * (k + 0.5)) / count, y]);
  const tops = row(2, 1.5 * em);
  const places = [...row(hidden, height * 0.49), [width / 2, height - 1.1 * em]];

  const wires = knobs.flatMap((own, neuron) => {
    const last = neuron === hidden;
    const sources = last && hidden ? places.slice(0, -1).map(([x, y]) => [x, y + side / 2]) : tops;
    const [x, y] = places[neuron];
    return sources.map((from, place) => {
      const words = { text: slopes?.[neuron][place] ?? short(own[place]), slope: Boolean(slopes) };
      const to = [x, y - (last ? 0.9 * em : side / 2)];
      return wire(plot, from, to, own[place], hidden <= FEW && words);
    });
  });

  const neurons = places.map(([x, y], neuron) => {
    const last = neuron === hidden;
    const [wide, tall] = last ? [6.5 * em, 1.8 * em] : [side, side];
    const box = { x: x - wide / 2, y: y - tall / 2, width: wide, height: tall };
    const words = [names[neuron], values[neuron]].filter(Boolean);
    const outward = x < width / 2 ? -1 : 1;
    const beside = x + outward * (wide / 2 + 0.3 * em);
    return shape(`g.neuron${neuron === chosen ? ".chosen" : ""}`, { "data-neuron": neuron }, [
      shape("rect.ground", box),
      responses[neuron] && response([x, y], side, axes, responses[neuron]),
      shape("rect.edge", box),
      plot.text(".middle.on-wire", x, y + 0.35 * em, words.join(": ")),
      ...(blames[neuron] ? ["blame", blames[neuron]] : []).map((text, line) =>
        plot.text(
          `.blame.on-wire${outward < 0 ? ".end" : ""}`,
          beside,
          y + (line - 0.1) * em,
          text,
        ),
      ),
    ]);
  });

  return [
    wires.map(([line]) => line),
    wires.map(([, words]) => words),
    tops.map(([x], k) =>
      plot.text(".middle.on-wire", x, em, [features[k], inputs?.[k]].filter(Boolean).join(": ")),
    ),
    neurons,
  ];
}

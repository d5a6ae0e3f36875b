// A curve through points. The controls pick one of the frames that the server worked out.
import { grouped, say } from "../dom.js";
import { shape } from "../patch.js";
import { chart, follow, within } from "../lesson/explorer.js";
import { labelSliders, placeOf } from "../lesson/knobs.js";
import { crosses, dots, heightAt } from "../lesson/scatter.js";

const FEW = 40; // Up to this many points are drawn large.

function paint(scene, plot, { place, ghosts, unveiled }) {
  const frame = scene.frames[place];
  const [x, y] = [scene.x.slice(0, 2), scene.y.slice(0, 2)];
  const axes = plot.axes({ x, y, xLabel: scene.x[2], yLabel: scene.y[2], left: 3 });
  const path = ({ curve }) => scene.across.map((at, k) => [at, curve[k]]);
  const points = scene.points.map(([at, height], k) => [frame.xs?.[k] ?? at, height]);
  const playing = (role) => points.filter((_, k) => scene.roles[frame.roles][k] === role);
  const sets = { t: playing("t"), k: unveiled ? playing("k") : [] };
  const curve = path(frame);
  const stick = ([at, height]) => `M${plot.x(at)},${plot.y(height)}V${plot.y(heightAt(curve, at))}`;
  const sticks = [...scene.sticks].flatMap((role) => sets[role]);
  const size = (set) => (set.length > FEW ? ".many" : "");
  const keep = (name, build) => plot.keep(name, build, `${frame.roles} ${frame.xs} ${unveiled}`);
  const studied = keep("studied", () => dots(plot, size(sets.t), sets.t));
  const off = [y[0], y[1]].map((edge, top) =>
    frame.curve.every((h) => (top ? h > edge : h < edge)),
  );
  const middle = plot.x((x[0] + x[1]) / 2);
  return [
    axes,
    within(plot, x, y, [
      shape(`path.sticks${size(sticks)}`, { d: sticks.map(stick).join("") }),
      keep("kept back", () => crosses(plot, size(sets.k), sets.k)),
      ...ghosts.map((other) => plot.line(".sketch", path(scene.frames[other]))),
      sets.t.length > FEW && studied,
      plot.line(".curve", curve),
      sets.t.length <= FEW && studied,
    ]),
    off[0] &&
      plot.text(
        ".label.middle",
        middle,
        plot.y(y[0]) - 0.6 * plot.em,
        "↓ The line is below the chart",
      ),
    off[1] &&
      plot.text(
        ".label.middle",
        middle,
        plot.y(y[1]) + 1.2 * plot.em,
        "↑ The line is above the chart",
      ),
  ];
}

export default function mount(block, scene) {
  const fields = block.querySelector("form").elements;
  const plot = chart(block, "curve", (...given) => paint(scene, ...given));

  follow(block, () => {
    labelSliders(scene.knobs, fields);
    const place = placeOf(scene.knobs, fields);
    const count = scene.knobs.at(-1).stops.length;
    const others = Array.from({ length: count }, (_, k) => place - (place % count) + k);
    const unveiled = !scene.veiled || fields.unveiled.checked;
    const { misses, remark, notes = [] } = scene.frames[place];
    const scores = misses.map((miss, k) => {
      if (k && !unveiled) return "hidden";
      return miss === null ? "over 1,000 kg" : `${grouped(miss)}\u00a0g`;
    });
    block.querySelectorAll(".curve-scores dd").forEach((node, k) => say(node, scores[k]));
    block.querySelectorAll("[data-note]").forEach((node, k) => say(node, notes[k]));
    say(block.querySelector("[data-remark]"), remark);
    const said = scene.scores.map((name, k) => `${name} ${scores[k]}.`).join(" ");
    const shown = { place, ghosts: scene.ghosts ? others : [], unveiled };
    plot.show(shown, `${scene.y[2]} against ${scene.x[2]}, with the model’s guesses. ${said}`);
    const weights = notes.map((note, k) => note && `${scene.knobs[k].label} ${note}.`);
    return `${said} ${weights.join(" ").trim() || remark}`;
  });
}

// Everyone whom the camera stops, as a grid of people: the wanted first, and then the innocent.
import { label } from "../lesson/controls.js";
import { chart, follow, score } from "../lesson/explorer.js";
import { grouped, say } from "../dom.js";
import { shape } from "../patch.js";

const MOST_FIGURES = 1200;
const TALL = 1.5;
let crowds = 0;

function outline(size) {
  const [head, body] = [0.22 * size, 0.36 * size];
  return (
    `M${0.5 * size} ${0.1 * size}a${head} ${head} 0 1 0 .01 0z` +
    `m${-body} ${1.2 * size}v${-0.32 * size}a${body} ${body} 0 0 1 ${2 * body} 0v${0.32 * size}z`
  );
}

function paint({ width, height }, { name, wanted, innocent }) {
  const total = wanted + innocent;
  let columns = 12;
  while (Math.ceil(total / columns) * TALL * (width / columns) > height) columns++;
  const size = width / columns;
  const [tall, figure] = [TALL * size, outline(size)];
  const place = (index) => [(index % columns) * size, Math.floor(index / columns) * tall];
  // One figure, repeated over the outline of its group, as a passage of text is selected.
  function group(look, from, to) {
    const [id, [left, top], [right, bottom]] = [`${name}-${look}`, place(from), place(to)];
    const start = [[0, top + tall], [left, top + tall], [left, top], [width, top]];
    const end = [[width, bottom], [right, bottom], [right, bottom + tall], [0, bottom + tall]];
    const cell = { id, width: size, height: tall, patternUnits: "userSpaceOnUse" };
    return [
      shape("pattern", cell, shape(`path.${look}`, { d: figure })),
      shape("polygon", { points: [...start, ...end].join(" "), fill: `url(#${id})` }),
    ];
  }
  return [group("solid", 0, wanted), group("hollow", wanted, total)];
}

// Never round up to a certainty.
const percent = (share) => `${share < 1 ? +share.toPrecision(1) : share < 99 ? Math.round(share) : share}%`;

export default function mount(block) {
  const outcomes = JSON.parse(block.dataset.outcomes);
  const form = block.querySelector("form");
  const { wanted, accuracy } = form.elements;
  const name = `crowd-figure-${crowds++}`;
  const people = chart(block, "people", paint);

  follow(block, () => {
    const counts = outcomes.counts[wanted.value][accuracy.value];
    const [caught, , troubled, , share] = counts;
    const each = 10 ** Math.max(0, Math.ceil(Math.log10((caught + troubled) / MOST_FIGURES)));
    label(wanted, grouped(outcomes.wanted[wanted.value]));
    label(accuracy, `${outcomes.accuracies[accuracy.value]}%`);
    people.show(
      { name, wanted: Math.round(caught / each), innocent: Math.round(troubled / each) },
      `The people who were stopped: ${grouped(caught)} wanted and ${grouped(troubled)} innocent.`,
    );
    say(block.querySelector("[data-each]"), `one figure is ${each > 1 ? `${grouped(each)} people` : "one person"}`);
    block.querySelectorAll("td").forEach((cell, k) => say(cell, grouped(counts[k])));
    return score(block, "Alarms that are right", percent(share), `${grouped(caught)} of ${grouped(caught + troubled)}`);
  });
}

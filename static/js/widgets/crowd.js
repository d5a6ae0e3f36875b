// Everyone whom the camera stops, as a grid of people: the wanted first, and then the innocent.
import { label } from "../lesson/controls.js";
import { chart, follow, grouped, score } from "../lesson/explorer.js";
import { svg } from "../dom.js";

const MOST_FIGURES = 1200;
const TALL = 1.5;

function paint({ width, height }, { wanted, innocent }) {
  const total = wanted + innocent;
  let columns = 12;
  while (Math.ceil(total / columns) * TALL * (width / columns) > height) columns++;
  const figure = (index) => {
    const [x, y] = [(index % columns) + 0.5, Math.floor(index / columns) * TALL];
    return `M${x} ${y + 0.1}a.22 .22 0 1 0 .001 0zm-.36 1.2v-.32a.36 .36 0 0 1 .72 0v.32z`;
  };
  const group = (classes, from, count) => svg(`path${classes}`, {
    d: Array.from({ length: count }, (_, k) => figure(from + k)).join(""),
    transform: `scale(${width / columns})`,
  });
  return [group(".solid", 0, wanted), group(".hollow", wanted, innocent)];
}

// Never round up to a certainty.
const percent = (share) => `${share < 1 ? +share.toPrecision(1) : share < 99 ? Math.round(share) : share}%`;

export default function mount(block) {
  const outcomes = JSON.parse(block.dataset.outcomes);
  const form = block.querySelector("form");
  const { wanted, accuracy } = form.elements;
  const people = chart(block, "people", paint);

  follow(block, () => {
    const counts = outcomes.counts[wanted.value][accuracy.value];
    const [caught, , troubled, , share] = counts;
    const each = 10 ** Math.max(0, Math.ceil(Math.log10((caught + troubled) / MOST_FIGURES)));
    label(wanted, grouped(outcomes.wanted[wanted.value]));
    label(accuracy, `${outcomes.accuracies[accuracy.value]}%`);
    people.show(
      { wanted: Math.round(caught / each), innocent: Math.round(troubled / each) },
      `The people who were stopped: ${grouped(caught)} wanted and ${grouped(troubled)} innocent.`,
    );
    block.querySelector("[data-each]").textContent = `one figure is ${each > 1 ? `${grouped(each)} people` : "one person"}`;
    block.querySelectorAll("td").forEach((cell, k) => (cell.textContent = grouped(counts[k])));
    return score(block, "Alarms that are right", percent(share), `${grouped(caught)} of ${grouped(caught + troubled)}`);
  });
}

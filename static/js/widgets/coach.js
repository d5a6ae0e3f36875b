// Praise or scold after each arrow, and see a tally of what followed.
import { slide } from "../lesson/controls.js";
import { chart, follow, score } from "../lesson/explorer.js";
import { cm } from "../dom.js";
import { shape } from "../patch.js";

const SIGNS = { p: "♥", s: "✕" };

function paint(plot, { shot, said, top }) {
  const x = [0, Math.max(20, shot.length) + 1];
  const axes = plot.axes({ x, y: [0, top], xLabel: "Arrow", yLabel: "Miss (cm): lower is better" });
  const mark = (miss, k) => {
    const [cx, cy] = [plot.x(k + 1), plot.y(miss)];
    if (SIGNS[said[k]]) return plot.text(`.label.middle.coach-${said[k]}`, cx, cy + 0.4 * plot.em, SIGNS[said[k]]);
    return said[k] ? shape("circle.receipt", { cx, cy, r: 3 }) : shape("circle.walker", { cx, cy, r: 7 });
  };
  return [axes, plot.line(".axis", shot.map((miss, k) => [k + 1, miss])), shot.map(mark)];
}

export default function mount(block) {
  const misses = JSON.parse(block.dataset.misses);
  const form = block.querySelector("form");
  const { said } = form.elements;
  const arrows = chart(block, "misses", paint);
  const typical = [...misses].sort((p, q) => p - q)[misses.length >> 1];
  const over = () => said.value.length + 1 >= misses.length;

  for (const button of form.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      if (!button.value) slide(said, "");
      else if (!over()) slide(said, said.value + button.value);
    });
  }

  follow(block, () => {
    const shot = misses.slice(0, said.value.length + 1);
    arrows.show({ shot, said: said.value, top: Math.max(...misses) + 1 }, `The misses so far: ${shot.join(", ")}.`);
    for (const button of form.querySelectorAll(".explorer-buttons button")) button.setAttribute("aria-disabled", over());
    for (const row of block.querySelectorAll("[data-after]")) {
      const changes = [...said.value].flatMap((what, k) => (what === row.dataset.after ? misses[k + 1] - misses[k] : []));
      row.cells[1].textContent = changes.filter((change) => change < 0).length;
      row.cells[2].textContent = changes.filter((change) => change > 0).length;
    }
    const remark = over() ? "That was the last one." : `A typical miss is about ${Math.round(typical)} cm.`;
    return score(block, `Arrow ${shot.length} misses by`, cm(shot.at(-1)), remark);
  });
}

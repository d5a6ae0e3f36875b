// The five champions, and then every robot as a dot over its score.
import { chart, follow, star } from "../lesson/explorer.js";
import { shape } from "../patch.js";

function paint(plot, { groups, top, tallest, each }) {
  const scores = groups[0].map((_, score) => score);
  const x = [-0.5, scores.length - 0.5];
  const axes = plot.axes({ x, y: [0, 1], xLabel: "Hits in the gold", left: 0, right: 0, xTicks: scores });
  const [floor, room] = [plot.y(0), 0.45 * (plot.x(1) - plot.x(0))];
  let columns = 2;
  while (Math.ceil(tallest / each / columns) * (room / columns) > floor - 3 * plot.em) columns++;
  const pitch = room / columns;
  const rows = (count) => Math.ceil(count / each / columns);
  const pile = (side) => (count, score) => Array.from({ length: Math.round(count / each) }, (_, k) => {
    const at = [plot.x(score) + side * ((k % columns) + 0.5) * pitch, floor - (Math.floor(k / columns) + 1) * pitch];
    return `M${at}a${0.38 * pitch} ${0.38 * pitch} 0 1 0 .01 0z`;
  }).join("");
  const champion = (score, place) => {
    const above = top.slice(0, place).filter((other) => other === score).length;
    const summit = floor - rows(Math.max(...groups.map((counts) => counts[score]))) * pitch;
    return star(plot, plot.x(score), summit - (0.9 + 1.2 * above) * plot.em);
  };
  return [
    axes,
    shape("path.solid", { d: groups[0].map(pile(-1)).join("") }),
    shape("path.hollow", { d: groups[1].map(pile(1)).join("") }),
    top.map(champion),
  ];
}

export default function mount(block) {
  const rounds = JSON.parse(block.dataset.rounds);
  const form = block.querySelector("form");
  const robots = chart(block, "robots", paint);
  const tallest = Math.max(...rounds.flatMap(({ groups }) => groups.flat()));
  const each = Number(block.dataset.each);

  follow(block, () => {
    const scene = form.elements.scene.value;
    for (const part of block.querySelectorAll("[data-scenes]")) part.hidden = !part.dataset.scenes.includes(scene);
    const round = rounds[scene - 1];
    if (round) {
      const [withIt, without] = round.groups.map((counts) => counts.join(", "));
      robots.show({ ...round, tallest, each }, `Robots by score, from 0 up. Polishers: ${withIt}. Others: ${without}.`);
    }
    return block.querySelector(".explorer-note:not([hidden])").textContent;
  });
}

// Holes in a wall, sorted by two pins. The server worked out every move.
import { label, slide } from "../lesson/controls.js";
import { chart, follow, score } from "../lesson/explorer.js";
import { calm } from "../dom.js";
import { shape } from "../patch.js";

function paint(plot, { holes, reach, centres, from, groups, strays }) {
  const { width, height } = plot;
  const zoom = Math.min(width / reach[0], height / reach[1]) / 2.2;
  const place = ([x, y]) => [width / 2 + x * zoom, height / 2 - y * zoom].map((pixel) => +pixel.toFixed(1));
  const size = Math.max(3.5, zoom * 0.45);
  const members = (side) => holes.filter((_, k) => groups[k] === String(side)).map(place);
  const threads = (centre, side) => shape(`path.threads.side-${side}`, { d: members(side).map((at) => `M${at}L${place(centre)}`).join("") });
  // One path for each group, whose line caps are its marks.
  const marks = (classes, places) => shape(`path.holes${classes}`, { d: places.map((at) => `M${at}h0`).join(""), "stroke-width": 1.8 * size });
  const ring = (k) => plot.mark(".stray", 1, ...place(holes[k]), size + 4);
  const pin = (centre, side) => {
    const mark = plot.mark(`.pin.side-${side}`, side, ...place(centre), size + 5);
    if (from[side] && String(from[side]) !== String(centre) && !calm()) {
      const [[x, y], [toX, toY]] = [place(from[side]), place(centre)];
      mark.animate({ transform: [`translate(${x - toX}px, ${y - toY}px)`, "none"] }, { duration: 450, easing: "ease-out" });
    }
    return mark;
  };
  const sorted = groups && [centres.map(threads), [0, 1].map((side) => marks(`.side-${side}`, members(side)))];
  return [sorted || marks("", holes.map(place)), strays.map(ring), centres.map(pin)];
}

export default function mount(block, walls) {
  const form = block.querySelector("form");
  const { gap, move, truth, one, all, back } = form.elements;
  const picture = chart(block, "wall", paint);
  const everyHole = walls.flatMap(({ holes }) => holes);
  const reach = [0, 1].map((axis) => Math.max(1, ...everyHole.map((hole) => Math.abs(hole[axis]))));
  const wall = () => walls[gap ? gap.value / gap.step : 0];
  const last = () => wall().frames.length - 1;

  follow(block, () => {
    const { holes, frames, strays } = wall();
    const at = Math.min(Number(move.value), last());
    const { centres, groups, says } = frames[at];
    const peeking = truth.checked && at === last();
    if (gap) label(gap, Number(gap.value) ? `${gap.value} cm` : "0 cm: the bows are alike");
    const sizes = groups && ` Groups of ${[0, 1].map((side) => groups.split(side).length - 1).join(" and ")}.`;
    const from = frames[at - 1]?.centres ?? [];
    picture.show({ holes, reach, centres, from, groups, strays: peeking ? strays : [] }, `${holes.length} holes in a wall.${sizes}`);
    if (peeking) return score(block, "Sorted right", `${holes.length - strays.length} of ${holes.length}`, says);
    return score(block, at === last() ? "Done at move" : "Move", at, says);
  });
  // The last move is saved as "the end", so that a wall with another gap is shown finished too.
  one.addEventListener("click", () => {
    const next = Number(move.value) + 1;
    slide(move, next > last() ? 1 : next === last() ? block.dataset.end : next);
  });
  all.addEventListener("click", () => slide(move, block.dataset.end));
  back.addEventListener("click", () => slide(move, 0));
}

// The loss landscape. A tile comes out of the fog when its line is tried.
import { drag, slide } from "../lesson/controls.js";
import { chart, follow, score, star } from "../lesson/explorer.js";
import { lineOf, lossText, paintFares } from "../lesson/fares.js";
import { triedLines } from "../lesson/tried.js";
import { calm, say } from "../dom.js";
import { shape } from "../patch.js";

const SWEEP = 2200;
const SHADES = 25;

const edges = (knobs) => [1.5 * knobs[0] - knobs[1] / 2, 1.5 * knobs.at(-1) - knobs.at(-2) / 2];
const clamp = (value, [low, high]) => Math.min(high, Math.max(low, value));

export default function mount(block) {
  const grid = JSON.parse(block.dataset.grid);
  const own = JSON.parse(block.dataset.own);
  const form = block.querySelector("form");
  const { w, b, searched, search } = form.elements;
  const tiles = grid.bs.flatMap((b, row) => grid.ws.map((w, column) => ({ w, b, loss: grid.losses[row][column] })));
  const byLoss = [...tiles].sort((p, q) => p.loss - q.loss);
  const [low, high] = [byLoss[0].loss, byLoss.at(-1).loss];
  const [across, up] = [edges(grid.ws), edges(grid.bs)];
  const explored = triedLines(block, grid);
  let tried = new Set();
  let swept = 0;
  let sweeping = false;

  const shade = ({ loss }) => Math.ceil(SHADES * (0.08 + 0.92 * (1 - Math.log(loss / low) / Math.log(high / low)) ** 1.2)) / SHADES;
  const shades = [...new Set(byLoss.map(shade))].map((opacity) => [opacity, tiles.filter((tile) => shade(tile) === opacity)]);

  function outline(plot, tile) {
    // Whole pixels leave no seams between tiles.
    const span = (scale, middle, step) => [-0.5, 0.5].map((side) => Math.round(scale(middle + side * step + 1e-6)));
    const [[left, right], [bottom, top]] = [span(plot.x, tile.w, w.step), span(plot.y, tile.b, b.step)];
    return `M${left} ${top}H${right}V${bottom}H${left}z`;
  }

  function paintMap(plot, { here }) {
    const axes = plot.axes({ x: across, y: up, xLabel: "w", yLabel: "b", right: 0.3, top: 1.5, grid: false });
    const outlines = plot.keep("outlines", () => new Map(tiles.map((tile) => [tile, outline(plot, tile)])));
    // One shape for each shade: 441 of their own are too many for a phone to draw in a frame.
    const path = (some) => some.map((tile) => (tried.has(tile) ? outlines.get(tile) : "")).join("");
    const uncovered = () => [
      shape("path.cleared", { d: path(tiles) }),
      shades.map(([opacity, alike]) => shape("path.tiles", { d: path(alike), "fill-opacity": opacity })),
    ];
    return [
      axes,
      plot.keep("fog", () => shape("path.fog", { d: [...outlines.values()].join("") })),
      plot.keep("tiles", uncovered, tried),
      own && plot.text(".own.middle", plot.x(clamp(own.w, across)), plot.y(clamp(own.b, up)) + 0.35 * plot.em, "◆"),
      shape("path.here", { d: outlines.get(here) }),
      tried.size === tiles.length && star(plot, plot.x(byLoss[0].w), plot.y(byLoss[0].b)),
    ];
  }

  const map = chart(block, "map", paintMap);
  const fares = chart(block, "fares", paintFares);

  function update() {
    const { column, row } = lineOf(form, grid);
    const here = tiles[row * grid.ws.length + column];
    const isSeen = (tile, place) => place < swept || tile === here || explored.has(place);
    const seen = searched.value ? tiles : tiles.filter(isSeen);
    if (seen.length !== tried.size || !seen.every((tile) => tried.has(tile))) tried = new Set(seen);
    const record = byLoss.find((tile) => tried.has(tile));
    map.show({ here, tried: tried.size }, `A map of lines. The lowest so far has w ${record.w} and b ${record.b}.`);
    fares.show({ receipts: grid.receipts, ...here, squares: true }, "The receipts, and this tile’s line.");
    say(search, searched.value ? "Bring back the fog" : "Try every tile");
    return score(block, "Loss here", lossText(here.loss), `${tried.size} of ${tiles.length} tried. Lowest: ${lossText(record.loss)}`);
  }

  function stand(tile) {
    w.value = tile.w;
    b.value = tile.b;
  }

  function sweep(began) {
    const reached = calm() ? tiles.length : Math.ceil(((performance.now() - began) / SWEEP) * tiles.length);
    sweeping = reached < tiles.length;
    block.setAttribute("aria-busy", sweeping);
    swept = sweeping ? reached : 0;
    if (!sweeping) {
      stand(byLoss[0]);
      return slide(searched, "yes");
    }
    stand(tiles[reached]);
    update();
    requestAnimationFrame(() => sweep(began));
  }

  function point(event) {
    if (sweeping) return;
    [w.value, b.value] = map.under(event);
    slide(w, w.value);
  }

  drag(map.host, ".explorer-map", point);
  map.host.addEventListener("pointerdown", point);
  search.addEventListener("click", () => {
    if (sweeping) return;
    if (!searched.value) return sweep(performance.now());
    explored.clear();
    slide(searched, "");
  });
  follow(block, update);
}

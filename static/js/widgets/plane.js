// A model on a plane. The server worked out a frame for every setting: see lessons/blocks/planes/.
import { redraw, say } from "../dom.js";
import { drag, slide } from "../lesson/controls.js";
import { chart, follow, score } from "../lesson/explorer.js";
import { labelSliders, placeOf } from "../lesson/knobs.js";
import { shape } from "../patch.js";
import { frame, key, marks, regions } from "../plane.js";

function paint(plot, scene, shown) {
  const { groups, bold, rings = [], pins = [], threads, cut } = shown;
  const points = groups ? scene.points.map(([x, y], k) => [x, y, Number(groups[k])]) : scene.points;
  const strong = bold ? bold.map((k) => points[k]) : points;
  const ringed = rings.map((k) => points[k].slice(0, 2));
  const everyPoint = (look) => plot.keep(`points${look}`, () => marks(plot, look, points), groups);
  return [
    frame(plot, scene.axes),
    regions(plot, scene.axes, shown.regions),
    bold && everyPoint(".faint"),
    shape("g", threads && strong.map((point) => plot.line(".thread", [pins[0], point]))),
    bold ? marks(plot, "", strong, 0.32) : everyPoint(""),
    marks(plot, ".ring", ringed, 0.46),
    marks(plot, ".pin", pins.slice().reverse(), threads ? 0.42 : 0.6),
    (scene.labels ?? []).map(([x, y, words]) =>
      plot.text(".label.middle", plot.x(x), plot.y(y), words),
    ),
    cut && [plot.line(".cut", cut), plot.line(".grip", cut)],
  ];
}

export default function mount(block, scene) {
  const { elements } = block.querySelector("form");
  const picture = chart(block, "plane", (plot, { place }) =>
    paint(plot, scene, scene.frames[place]),
  );
  const features = [scene.axes.xLabel, scene.axes.yLabel].filter(Boolean).join(" and ");
  const frameOf = (moved) => scene.order[placeOf(scene.knobs, elements, moved)];

  function point(event) {
    const [x, y] = picture.under(event);
    const away = (scale, from, to) => (to === null ? 0 : scale(from) - scale(to));
    const gaps = scene.knobs
      .find(({ name }) => name === scene.grip)
      .stops.map((_, stop) => scene.frames[frameOf({ [scene.grip]: stop })].at)
      .map(([across, up]) => Math.hypot(away(picture.x, x, across), away(picture.y, y, up)));
    slide(elements[scene.grip], gaps.indexOf(Math.min(...gaps)));
  }

  if (scene.grip) {
    picture.host.addEventListener("click", point);
    drag(picture.host, ".grip", point);
  }
  follow(block, () => {
    const place = frameOf();
    const { score: headline, table, groups } = scene.frames[place];
    labelSliders(scene.knobs, elements);
    const cells = table?.slice(1).flatMap((row) => row.slice(1));
    block.querySelectorAll("td").forEach((cell, k) => say(cell, String(cells[k])));
    redraw(block.querySelector(".plane-key"), !groups, (named) => (named ? key(scene.names) : []));
    const sentence = score(block, ...headline);
    picture.show({ place }, `${scene.points.length} marks, by ${features}. ${sentence}`);
    return sentence;
  });
}

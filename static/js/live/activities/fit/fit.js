// The taxi, together: everyone sets a line, and then the lines are ranked two ways.

import { el, fixed, redraw, say } from "../../../dom.js";
import { shape } from "../../../patch.js";
import { answerer } from "../../engine/answering.js";
import { slider, turnout } from "../../draw/parts.js";
import { Plot } from "../../../plot.js";

const TITLES = {
  open: "Set a line through the receipts",
  lines: "Everyone’s lines. Which is best?",
  mean: "Ranked by mean miss",
  worst: "Ranked by worst miss",
};

function paint(plot, { points, labels, lines = [], best, mine }) {
  const right = Math.max(...points.map(([x]) => x)) * 1.15;
  const top = Math.max(...points.map(([, y]) => y)) * 1.2;
  const axes = plot.axes({ x: [0, right], y: [0, top], xLabel: labels[0], yLabel: labels[1] });
  const line = (classes, [w, b]) => {
    const inside = w ? [-b / w, (top - b) / w].sort((p, q) => p - q) : [0, right];
    const ends = [Math.max(0, inside[0]), Math.min(right, inside[1])];
    return ends[0] < ends[1] && plot.line(classes, ends.map((x) => [x, w * x + b]));
  };
  return [
    axes,
    shape("g.arm-category", lines.map((one) => line(best || lines.length > 40 ? ".sketch" : ".sketch.clear", one))),
    best && shape("g.arm-hit", line(".curve", best)),
    mine && shape("g.arm-where", line(".curve", mine)),
    points.map(([x, y]) => shape("circle.receipt", { cx: plot.x(x), cy: plot.y(y), r: 0.38 * plot.em })),
  ];
}

function ranking({ phase, ranking: rows, lesson }) {
  if (!rows) return null;
  const measures = phase === "mean" ? ["mean"] : ["mean", "worst"];
  const headings = ["Rank", "Line", "w", "b", "Mean miss", "Worst miss"].slice(0, 4 + measures.length);
  const cell = (row, measure) => el(phase === measure ? "td.ranked" : "td", fixed(row[measure], 2));
  return [
    el("table.fit-ranking",
      el("thead", el("tr", headings.map((word) => el("th", word)))),
      el("tbody", rows.map((row) => el("tr", el("td", String(row.rank)), el("th", { scope: "row", translate: "no" }, row.name),
        el("td", fixed(row.w, 2)), el("td", fixed(row.b, 2)), measures.map((measure) => cell(row, measure)))))),
    lesson && el("p", lesson),
  ];
}

function knobs(step, moved) {
  const sliders = step.knobs.map((knob) => slider(knob.label, knob, moved, (value) => fixed(value, 2)));
  return { sliders, line: () => sliders.map((one) => one.get()) };
}

export function phone(root, step, link) {
  const host = el(".fit-chart");
  const plot = new Plot(host, paint);
  const saved = answerer(link, step);
  const [title, place] = [el("h2"), el(".live-headline", { role: "status" })];
  let [touched, drawn] = [false, true];
  const { sliders, line } = knobs(step, () => {
    touched = true;
    saved.changed();
    draw();
  });
  const onclick = () => saved.send(line(), "Sent. You can still change it.");
  const hands = el("fieldset.live-hands", sliders.map((one) => one.node),
    el("button.button.button-primary", { type: "button", onclick }, "Send my line"));
  hands.addEventListener("change", onclick);
  const draw = () => plot.show(
    { points: step.points, labels: step.labels, mine: drawn && line(), best: step.best },
    `The receipts, and your line: w ${line()[0]}, b ${line()[1]}`);
  root.append(title, host, hands, place, saved.node);

  return (now, you) => {
    step = now;
    say(title, TITLES[step.phase]);
    hands.hidden = step.phase !== "open";
    if (you?.answer && (!touched || hands.hidden)) {
      sliders.forEach((one, i) => one.set(you.answer[i]));
      saved.restored("Your line is in.");
    }
    drawn = !hands.hidden || Boolean(you?.answer);
    if (hands.hidden) saved.closed(you?.answer);
    redraw(place, [you?.places ?? [], step.phase], ([places]) =>
      [places.map((words) => el("p", el("b", words))), step.best && el("p.live-quiet", "The green line is the winner.")]);
    draw();
  };
}

export function wall(root, step, link) {
  const host = el("div");
  const plot = new Plot(host, paint);
  const [title, table, done] = [el("h2"), el(".live-words"), turnout("have sent a line")];
  const { sliders, line } = knobs(step, () => draw());
  const hands = el(".live-hands", sliders.map((one) => one.node));
  // With no devices, the line on the projector is the class's answer.
  const send = () => link.send({ t: "answer", step: step.id, value: line() });
  const mine = () => !hands.hidden && line();
  let restored = false;
  hands.addEventListener("change", send);
  const draw = () => plot.show(
    { points: step.points, labels: step.labels, lines: step.lines, best: step.best, mine: mine() },
    "The receipts and the class’s lines");
  root.append(el(".live-two", el(".live-words", title, done.node, hands, table), host));
  return (now, seats, room) => {
    step = now;
    say(title, TITLES[step.phase]);
    hands.hidden = !seats.length || step.phase !== "open";
    if (!hands.hidden && !restored) {
      restored = true;
      if (seats[0].answer) sliders.forEach((one, i) => one.set(seats[0].answer[i]));
      else send();
    }
    done.node.hidden = Boolean(step.ranking || room.teams);
    done.update(step.answered, room.voters);
    redraw(table, [step.phase, step.ranking], () => ranking(step));
    draw();
  };
}
